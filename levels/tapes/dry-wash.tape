# Wins dry-wash with every gem.
63 right careful
21 right jump careful
33 right careful
21 right jump careful
78 right careful
1 right jump careful
71 right careful
21 right jump careful
51 right careful
1 right jump careful
35 right careful
1 right jump careful
35 right careful
1 right jump careful
35 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right jump careful
12 left jump careful
87 left careful
81 right careful
1 right jump careful
143 right careful
1 right jump careful
62 right careful
1 right jump careful
62 right careful
1 right jump careful
44 right careful
9 left jump careful
12 right jump careful
60 right careful
9 left careful
26 careful
1 down
2 left down
34 left careful
1 right jump careful
8 right careful
9 left careful
26 careful
1 down
2 left down
52 left careful
1 left jump careful
53 left careful
1 left jump careful
134 left careful
26 careful
3 down
33 careful
3 down
7 careful
27 left careful
21 left jump careful
42 left careful
21 left jump careful
42 left careful
9 careful
27 right careful
21 right jump careful
33 right careful
21 right jump careful
141 right careful
21 right jump careful
60 right careful
1 right jump careful
62 right careful
1 right jump careful
71 right careful
21 right jump careful
33 right careful
18 right jump careful
3 jump careful
15 careful
9 jump careful
9 left jump careful
3 jump careful
15 careful
21 jump careful
15 careful
9 jump careful
12 left jump careful
6 left careful
9 careful
9 right careful
1 right jump careful
62 right careful
9 careful
9 jump careful
12 right jump careful
24 right careful
21 right jump careful
42 right careful
1 right jump careful
17 right careful
36 left careful
1 left jump careful
8 left careful
18 right careful
27 careful
18 right careful
1 right jump careful
17 right careful
6 right jump careful
120 right careful
21 right jump careful
46 right careful
