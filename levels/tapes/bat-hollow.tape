# Wins bat-hollow with every gem.
342 right careful
21 right jump careful
24 right careful
9 left jump careful
12 right jump careful
42 right careful
1 right jump careful
53 right careful
9 careful
126 right careful
21 right jump careful
33 right careful
1 right jump careful
53 right careful
9 left careful
18 careful
4 right careful
23 careful
3 down
41 careful
1 down
2 left down
43 left careful
9 careful
18 right careful
9 careful
7 right careful
38 careful
27 right careful
9 left careful
26 careful
3 down
33 careful
3 down
33 careful
3 down
16 careful
135 left careful
9 right careful
18 careful
18 jump careful
3 left jump careful
51 left careful
1 left jump careful
44 left careful
21 left jump careful
213 left careful
9 careful
4 left careful
140 careful
3 down
24 careful
1 jump careful
8 careful
9 right careful
126 careful
9 jump careful
12 left jump careful
132 left careful
1 left jump careful
44 left careful
21 left jump careful
6 left careful
21 right jump careful
6 right careful
1 left jump careful
17 left careful
9 careful
36 left careful
27 right careful
21 right jump careful
6 right careful
9 left jump careful
12 right jump careful
150 right careful
72 careful
6 right careful
12 careful
1 jump careful
8 careful
72 right careful
1 right jump careful
44 right careful
9 careful
9 jump careful
12 right jump careful
96 right careful
1 right jump careful
71 right careful
1 right jump careful
35 right careful
1 right jump careful
88 right careful
