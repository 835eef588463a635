# Wins lookout with every gem.
279 right careful
21 right jump careful
42 right careful
1 right jump careful
8 right careful
18 careful
9 right careful
9 left careful
27 right careful
9 careful
4 right careful
5 careful
1 jump careful
8 careful
63 right careful
16 right jump careful
47 right careful
21 right jump careful
24 right careful
1 right jump careful
26 right careful
9 careful
9 right careful
1 right jump careful
17 right careful
9 careful
9 left jump careful
12 right jump careful
42 right careful
1 right jump careful
53 right careful
21 right jump careful
69 right careful
21 right jump careful
6 right careful
9 careful
9 right careful
9 right jump careful
12 left jump careful
24 left careful
9 careful
21 jump careful
6 careful
9 right jump careful
12 left jump careful
60 left careful
99 careful
9 jump careful
12 left jump careful
6 left careful
63 careful
18 left careful
6 left jump careful
12 left careful
6 left jump careful
66 left careful
225 careful
6 jump careful
48 careful
3 down
6 careful
9 right careful
18 left careful
531 careful
18 jump careful
3 left jump careful
15 left careful
6 left jump careful
12 left careful
6 left jump careful
93 left careful
63 careful
5 right careful
265 careful
9 left careful
1 left jump careful
26 left careful
9 careful
153 left careful
26 careful
3 down
7 careful
36 left careful
36 right careful
9 left careful
21 left jump careful
69 left careful
21 left jump careful
15 left careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
18 careful
18 jump careful
3 left jump careful
15 left careful
9 right careful
1 right jump careful
44 right careful
21 right jump careful
114 right careful
1 right jump careful
80 right careful
1 right jump careful
44 right careful
21 right jump careful
150 right careful
21 right jump careful
123 right careful
21 right jump careful
15 right careful
9 left careful
21 left jump careful
6 left careful
18 right careful
9 left careful
1 left jump careful
125 left careful
9 careful
1 jump careful
8 careful
36 left careful
9 right careful
9 careful
18 right careful
9 careful
9 right careful
21 right jump careful
96 right careful
1 right jump careful
44 right careful
21 right jump careful
15 right careful
