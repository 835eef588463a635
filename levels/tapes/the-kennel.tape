# Wins the-kennel with every gem.
36 right careful
1 right jump careful
35 right careful
21 right jump careful
123 right careful
1 right jump careful
116 right careful
1 right jump careful
71 right careful
1 right jump careful
17 right careful
9 left careful
27 right careful
36 left careful
9 right careful
9 careful
1 jump careful
8 careful
63 right careful
21 right jump careful
69 right careful
1 right jump careful
35 right careful
9 careful
1 jump careful
8 careful
90 right careful
1 right jump careful
8 right careful
9 left careful
18 right careful
54 left careful
1 left jump careful
17 left careful
9 careful
9 left careful
36 right careful
27 left careful
9 careful
1 jump careful
8 careful
45 left careful
18 careful
99 left careful
21 left jump careful
33 left careful
1 left jump careful
224 left careful
62 careful
1 down
2 left down
7 left careful
9 right careful
26 careful
3 down
7 careful
9 left careful
1 left jump careful
17 left careful
45 right careful
18 careful
1 jump careful
8 careful
81 left careful
1 left jump careful
44 left careful
21 left jump careful
177 left careful
9 right careful
9 careful
11 jump careful
52 careful
27 left careful
18 careful
18 left careful
18 right careful
18 left careful
9 right jump careful
26 careful
1 down
2 right down
7 right careful
45 left careful
9 careful
1 jump careful
17 careful
9 left careful
9 right careful
9 left careful
9 careful
36 left careful
18 careful
9 right careful
9 left careful
9 careful
27 left careful
36 right careful
9 careful
6 right careful
3 careful
3 down
6 careful
135 left careful
1 left jump careful
17 left careful
9 right careful
9 careful
18 right careful
6 right jump careful
12 right careful
54 left careful
6 left jump careful
3 left careful
90 right careful
1 right jump careful
62 right careful
1 right jump careful
35 right careful
21 right jump careful
6 right careful
9 careful
9 right careful
9 right jump careful
12 left jump careful
15 left careful
72 right careful
1 right jump careful
62 right careful
1 right jump careful
125 right careful
72 careful
18 right careful
45 careful
18 right careful
36 careful
18 right careful
468 careful
1 jump careful
8 careful
45 right careful
6 right jump careful
12 right careful
6 right jump careful
12 right careful
6 right jump careful
21 right careful
1 right jump careful
75 right careful
