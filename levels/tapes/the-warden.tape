# Wins the-warden with every gem.
27 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
21 right jump careful
33 right careful
21 right jump careful
15 right careful
21 right jump careful
51 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
21 right jump careful
42 right careful
1 right jump careful
35 right careful
1 right jump careful
35 right careful
9 right jump careful
9 left jump careful
3 right jump careful
15 right careful
9 left careful
9 right careful
1 right jump careful
35 right careful
21 right jump careful
96 right careful
1 right jump careful
53 right careful
21 right jump careful
42 right careful
1 right jump careful
35 right careful
9 left careful
9 right careful
1 right jump careful
8 right careful
18 left careful
9 right careful
9 right jump careful
9 jump careful
3 right jump careful
51 right careful
26 careful
1 down
2 left down
7 left careful
18 right careful
9 left careful
54 careful
9 left careful
63 careful
5 right careful
4 careful
1 jump careful
35 careful
1 jump careful
8 careful
9 left careful
54 careful
54 right careful
9 left careful
1 left jump careful
35 left careful
1 left jump careful
44 left careful
1 left jump careful
80 left careful
1 left jump careful
17 left careful
18 careful
9 jump careful
9 left jump careful
3 jump careful
15 careful
5 left careful
4 careful
1 jump careful
8 careful
9 left careful
9 careful
9 left careful
36 right careful
9 left careful
35 careful
3 down
25 careful
9 left careful
18 careful
9 left careful
117 careful
9 left careful
1 left jump careful
8 left careful
9 right careful
18 left careful
9 left jump careful
12 right jump careful
15 right careful
18 left careful
26 careful
1 down
2 left down
7 left careful
54 right careful
1 right jump careful
214 right careful
