# Wins lookout unseen and with every gem.
72 right careful
12 right jump careful
9 left jump careful
39 left careful
12 careful
3 right careful
9 careful
156 right careful
21 right jump careful
15 right careful
21 right jump careful
39 right careful
12 careful
12 right careful
21 right jump careful
15 right careful
12 left careful
24 right careful
12 careful
12 jump careful
9 left jump careful
3 left careful
180 careful
12 left careful
18
3 left careful
261 careful
12 right careful
21 right jump careful
39 right careful
9
48 right careful
12 careful
20 right careful
16 careful
12 right careful
21 right jump careful
15 right careful
12 careful
12 right careful
21 right jump careful
30 right careful
9 right careful sneak
12 careful sneak
12 careful
3 down
141 careful
72 right careful
12 right careful sneak
336 careful sneak
12 right careful sneak
48 right careful
21 right jump careful
27 right careful
10 careful
2 careful sneak
1 jump careful sneak
11 jump careful
9 right jump careful
20 right careful
7 right careful sneak
1 right jump careful sneak
20 right jump careful
27 right careful
3 left careful
9 left careful sneak
6 sneak
168 right careful
16 right jump careful
44 right careful
1 right jump careful
179 right careful
168 left careful
120 right careful
1 right careful throw
11 right careful
12 right careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
24 careful sneak
12 careful
3 left careful
9 careful
12 careful sneak
12 right careful sneak
12 left careful sneak
12 careful sneak
1 jump careful sneak
20 jump careful
3 careful
12 right jump careful
9 left jump careful
25 left careful
2 left careful sneak
60 left careful
6
36 left careful
21 left jump careful
3 left careful
24 careful
21 jump careful
27 careful
3
12 right careful
36 right careful sneak
24 careful sneak
1 careful use sneak
23 careful sneak
36 right careful sneak
48 right careful
16 right jump careful
20 right careful
12 right jump careful
9 left jump careful
51 left careful
12 careful
12 jump careful
9 left jump careful
135 left careful
240 right careful
9
36 right careful
36 left careful
18
228 left careful
21 left jump careful
75 left careful
21 left jump careful
15 left careful
24 careful
6
24 left careful
21 left jump careful
51 left careful
21 left jump careful
63 left careful
21 left jump careful
111 left careful
18
24 left careful
21 left jump careful
3 left careful
12 right careful
48 left careful
12 left careful sneak
1 left jump careful sneak
20 left jump careful
3 left careful
12 careful
36 left careful sneak
1 left jump careful sneak
20 left jump careful
63 left careful
21 left jump careful
51 left careful
21 left jump careful
15 left careful
24 right careful
12 left careful
21 left jump careful
80 left careful
