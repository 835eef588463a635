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
170 right careful
10 right jump careful
1 right jump careful throw
5 right jump careful
14 right careful
10 left careful
10 right careful
10 right jump careful
11 left jump careful
29 left careful
1 left careful throw
69 left careful
10 careful
10 jump careful
10 left jump careful
1 left jump careful use
59 left careful
10 left careful sneak
10 sneak
36 left careful
12 left careful sneak
1 left jump careful sneak
20 left jump careful
3 left careful
17 careful
7 careful sneak
1 jump careful sneak
20 jump careful
20 careful
7 careful sneak
6 sneak
12 right careful
180 right careful sneak
1 right careful use sneak
23 right careful sneak
12 left careful sneak
12 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
3 careful
12 right jump careful
9 left jump careful
25 left careful
2 left careful sneak
120 left careful
12 careful
7 right careful
5 careful
12 right careful
12 left careful
1 left jump careful
11 left careful
24 careful
60 right careful
12 careful
1 jump careful
251 careful
180 right careful
15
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
63 left careful
21 left jump careful
30 left careful
45 left careful sneak
6 left careful
21 left jump careful
39 left careful
6 left careful sneak
60 left careful
9
4 left careful
8 careful
12 left careful
1 left jump careful
11 left careful
60 right careful
12 right jump careful
9 left jump careful
15 left careful
12 right careful
24 left careful
21 left jump careful
27 left careful
12 careful
6 left careful
6 careful
60 left careful
36 left careful sneak
1 left jump careful sneak
11 left jump careful
9 jump careful
15 careful
216 careful sneak
1 jump careful sneak
11 jump careful
9 left jump careful
27 left careful
12 careful
1 jump careful sneak
11 jump careful
9 left jump careful
15 left careful
12 left careful sneak
24 left careful
21 left jump careful
51 left careful
21 left jump careful
15 left careful
12 careful
12 right careful
12 left careful
21 left jump careful
79 left careful
