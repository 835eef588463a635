# Wins dry-wash with every gem.
63 right careful
21 right jump careful
33 right careful
21 right jump careful
78 right careful
21 right jump careful
51 right careful
21 right jump careful
78 right careful
21 right jump careful
51 right careful
1 right jump careful
26 right careful
9 careful
21 jump careful
6 careful
9 right jump careful
12 left jump careful
87 left careful
72 right careful
21 right jump careful
123 right careful
21 right jump careful
42 right careful
21 right jump careful
51 right careful
21 right jump careful
42 right careful
9 careful
4 right careful
5 careful
3 down
6 careful
9 left careful
9 careful
6 right careful
3 careful
3 down
6 careful
18 left careful
6 left jump careful
30 left careful
21 left jump careful
33 left careful
21 left jump careful
114 left careful
26 careful
3 down
33 careful
3 down
7 careful
27 left careful
21 left jump careful
33 left careful
21 left jump careful
51 left careful
36 right careful
21 right jump careful
33 right careful
21 right jump careful
150 right careful
21 right jump careful
60 right careful
21 right jump careful
33 right careful
21 right jump careful
60 right careful
21 right jump careful
33 right careful
18 right jump careful
3 left jump careful
6 left careful
9 careful
9 jump careful
9 left jump careful
3 right jump careful
6 right careful
9 careful
9 jump careful
12 left jump careful
6 left careful
9 careful
9 jump careful
12 left jump careful
6 left careful
9 careful
9 right careful
21 right jump careful
60 right careful
21 right jump careful
42 right careful
21 right jump careful
6 right careful
18 careful
63 right careful
1 right jump careful
17 right careful
9 left careful
9 right careful
27 left careful
6 left jump careful
12 left careful
6 left jump careful
3 left careful
126 right careful
21 right jump careful
45 right careful
