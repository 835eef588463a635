# Wins searchlights with every gem and no blind jump: gulch solve --gems --sighted --pace 9
189 right careful
21 right jump careful
15 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
24 right careful
26 careful
3 down
16 careful
27 right careful
9 careful
18 right careful
26 careful
3 down
24 careful
3 down
7 careful
117 left careful
108 right careful
21 right jump careful
15 right careful
9 careful
18 jump careful
3 right jump careful
150 right careful
21 right jump careful
69 right careful
1 right jump careful
134 right careful
1 right jump careful
8 right careful
18 careful
9 left careful
9 left jump careful
12 right jump careful
69 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
15 left careful
1 right jump careful
8 right careful
81 left careful
1 left jump careful
305 left careful
21 left jump careful
15 left careful
9 left jump careful
12 right jump careful
33 right careful
1 right jump careful
35 right careful
1 right jump careful
26 right careful
9 careful
1 jump careful
26 careful
36 right careful
9 left careful
9 right careful
21 right jump careful
33 right careful
1 right jump careful
44 right careful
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
134 right careful
9 left careful
135 careful
1 jump careful
8 careful
81 right careful
1 right jump careful
62 right careful
9 left careful
16 left jump careful
20 left careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
57 right careful
