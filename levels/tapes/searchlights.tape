# Wins searchlights with every gem.
189 right careful
21 right jump careful
15 right careful
9 left jump careful
12 right jump careful
15 right careful
1 left jump careful
8 left careful
63 right careful
26 careful
3 down
25 careful
18 right careful
26 careful
3 down
24 careful
3 down
7 careful
54 left careful
9 careful
1 jump careful
8 careful
18 left careful
9 careful
9 left careful
9 careful
1 jump careful
8 careful
45 left careful
36 right careful
9 careful
9 right careful
9 careful
1 jump careful
8 careful
18 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
7 right careful
2 careful
1 jump careful
8 careful
18 right careful
27 careful
3 right careful
15 careful
6 right careful
3 careful
18 right careful
21 right jump careful
6 right careful
18 careful
18 jump careful
3 right jump careful
150 right careful
21 right jump careful
69 right careful
1 right jump careful
98 right careful
1 right jump careful
107 right careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
33 left careful
9 right jump careful
12 left jump careful
69 left careful
1 left jump careful
35 left careful
18 careful
1 jump careful
8 careful
279 left careful
21 left jump careful
6 left careful
9 careful
9 jump careful
12 right jump careful
15 right careful
1 right jump careful
35 right careful
1 right jump careful
26 right careful
9 careful
1 jump careful
8 careful
63 right careful
21 right jump careful
15 right careful
9 left careful
9 right careful
1 right jump careful
35 right careful
1 right jump careful
62 right careful
9 careful
9 right careful
1 right jump careful
197 right careful
1 right jump careful
44 right careful
1 right jump careful
53 right careful
1 right jump careful
107 right careful
162 careful
1 jump careful
17 careful
36 right careful
54 careful
18 left careful
9 careful
1 jump careful
8 careful
18 right careful
9 left careful
9 right careful
9 left careful
9 right careful
9 left careful
9 careful
9 left careful
153 right careful
9 left careful
16 left jump careful
20 left careful
9 left jump careful
12 right jump careful
24 right careful
9 left careful
64 right careful
