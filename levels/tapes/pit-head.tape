# Wins pit-head unseen and with every gem.
156 right careful
12 careful
12 careful sneak
1 down sneak
2 down
21 careful
12 right careful
21 right jump careful
207 right careful
21 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
27 right careful
18
12 right careful
12 right jump careful
9 left jump careful
3 left careful
21 right jump careful
75 right careful
1 right jump careful
71 right careful
12 careful
4 left careful
8 careful
1 careful use
11 careful
3 down
9 careful
12 right careful
16 right jump careful
8 right careful
12 careful
36 right careful
9
72 right careful
1 right careful throw
227 right careful
21 right jump careful
51 right careful
12 careful
12 careful sneak
12 right careful sneak
24 left careful sneak
22 right careful sneak
2 right careful
17 careful
103 careful sneak
14 left careful sneak
9 left careful
1 left careful sneak
15 sneak
20 left careful
16 left jump careful
44 left careful
21 left jump careful
9 left careful
10 right careful
10 left careful
20 left jump careful
1 jump careful
29 careful
10 jump careful
11 left jump careful
29 left careful
1 left jump careful
19 left careful
20 careful
10 jump careful
11 left jump careful
39 left careful
10 right careful
120 left careful
10 left careful sneak
10 sneak
10 left careful
1 left jump careful
29 left careful
1 left careful use
59 left careful
28 left careful sneak
2 left careful
1 left jump careful
19 left careful
1 left careful throw
8 left careful
181 left careful sneak
10 careful sneak
1 careful use sneak
28 careful sneak
1 careful use sneak
1 jump careful sneak
9 jump careful
11 left jump careful
29 left careful
20 careful
18 left careful
2 left careful sneak
70 left careful
10 right careful
10 left careful
10 right careful
10 careful
3 left careful
7 careful
3 down
27 careful
10
48 left careful
12
12 left careful
21 left jump careful
15 left careful
12 left jump careful
9 right jump careful
15 right careful
12 right jump careful
9 left jump careful
15 left careful
24 right careful
12 left careful
12 right careful
12 left careful
12 careful
6 right careful
6 careful
3 down
29 careful
3 down
1 careful
12 left careful
12 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
24 right careful
6
96 right careful
11 right jump careful
1 right careful
12 careful
12 right careful
21 right jump careful
3 right careful
12 left careful
12 careful
12 left careful
12 right careful
12 careful
12 left careful
12 careful
12 left careful
12 right careful
21 right jump careful
15 right careful
12 left jump careful
9 right jump careful
63 right careful
12 right jump careful
9 jump careful
3 careful
168 right careful
1 right jump careful
11 right careful
24 careful
1 careful use
11 careful
36 right careful
15
204 right careful
21 right jump careful
75 right careful
15
48 right careful
6 right jump careful
4 right careful
