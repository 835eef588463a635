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
117 left careful
1 left jump careful
89 left careful
1 left jump careful
44 left careful
21 left jump careful
105 left careful
423 careful
1 jump careful
17 careful
18 left careful
63 careful
1 jump careful
62 careful
1 jump careful
35 careful
1 jump careful
8 careful
36 left careful
6 left jump careful
12 left careful
6 left jump careful
12 left careful
6 left jump careful
12 left careful
6 left jump careful
12 left careful
6 left jump careful
120 left careful
21 left jump careful
33 left careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
33 left careful
9 careful
9 right jump careful
12 left jump careful
51 left careful
36 right careful
21 right jump careful
6 right careful
9 left jump careful
12 right jump careful
186 right careful
9 left careful
45 careful
18 left careful
9 left jump careful
12 right jump careful
42 right careful
21 right jump careful
123 right careful
1 right jump careful
62 right careful
21 right jump careful
110 right careful
