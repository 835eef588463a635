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
261 careful
81 left careful
26 careful
1 down
2 left down
16 left careful
234 careful
9 left careful
21 left jump careful
168 left careful
1 left jump careful
44 left careful
21 left jump careful
6 left careful
21 right jump careful
6 right careful
21 left jump careful
6 left careful
9 careful
9 left careful
9 careful
45 left careful
27 right careful
21 right jump careful
6 right careful
9 left jump careful
12 right jump careful
177 right careful
9 careful
7 right careful
2 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
1 jump careful
8 careful
144 right careful
1 right jump careful
62 right careful
18 right jump careful
3 jump careful
6 careful
115 right careful
