# Wins rotten-floor with every gem.
162 right careful
27 careful
9 left careful
9 right careful
9 careful
63 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
1 right jump careful
71 right careful
1 right jump careful
71 right careful
90 careful
45 right careful
6 right jump careful
48 right careful
6 right jump careful
12 right careful
9 careful
6 right careful
3 careful
3 down
6 careful
18 right careful
180 careful
9 jump careful
7 right jump careful
110 right careful
21 right jump careful
33 right careful
1 right jump careful
8 right careful
9 careful
9 right careful
9 careful
27 right careful
9 right jump careful
12 left jump careful
6 left careful
21 right jump careful
15 right careful
36 careful
9 right careful
1 right jump careful
71 right careful
27 careful
9 left careful
9 right careful
45 careful
5 left careful
4 careful
9 right careful
36 left careful
27 careful
9 right careful
18 careful
72 left careful
27 careful
9 right careful
9 left careful
45 careful
9 right careful
9 left careful
9 careful
117 left careful
99 careful
6 jump careful
57 careful
3 down
15 careful
9 left careful
36 careful
27 left careful
63 careful
9 jump careful
7 left jump careful
20 left careful
6 left jump careful
66 left careful
18 right careful
9 careful
6 jump careful
66 careful
6 jump careful
3 careful
9 left careful
8 left jump careful
19 left careful
9 right careful
6 right jump careful
3 right careful
9 left careful
6 left jump careful
21 left careful
135 careful
6 jump careful
57 careful
6 jump careful
57 careful
7 left careful
2 careful
3 down
15 careful
27 left careful
16 left jump careful
128 left careful
1 left jump careful
53 left careful
1 left jump careful
35 left careful
9 left jump careful
9 right jump careful
3 left jump careful
15 left careful
9 careful
9 left careful
1 left jump careful
53 left careful
1 left jump careful
116 left careful
27 careful
9 right careful
9 careful
27 right careful
18 left careful
9 careful
27 left careful
9 careful
86 left careful
