# Wins beetle-flats with every gem.
81 right careful
1 right jump careful
35 right careful
21 right jump careful
60 right careful
9 careful
9 right careful
9 left careful
9 right careful
1 right jump careful
26 right careful
9 careful
45 right careful
1 right jump careful
44 right careful
21 right jump careful
24 right careful
21 right jump careful
33 right careful
9 careful
1 jump careful
8 careful
54 right careful
9 careful
4 right careful
14 careful
9 right careful
9 careful
1 jump careful
8 careful
36 right careful
21 right jump careful
24 right careful
21 right jump careful
78 right careful
9 careful
9 right careful
2 right jump careful
7 jump careful
12 right jump careful
105 right careful
21 right jump careful
168 right careful
21 right jump careful
33 right careful
9 right jump careful
9 left jump careful
3 jump careful
6 careful
9 left careful
9 right careful
27 careful
9 right careful
18 right jump careful
3 left jump careful
6 left careful
9 careful
27 left careful
9 right careful
9 right jump careful
12 left jump careful
6 left careful
18 right careful
18 right jump careful
3 left jump careful
51 left careful
21 left jump careful
96 left careful
1 left jump careful
71 left careful
21 left jump careful
33 left careful
9 left jump careful
9 right jump careful
3 jump careful
15 careful
9 right careful
18 left careful
9 careful
18 jump careful
3 left jump careful
51 left careful
1 left jump careful
17 left careful
18 right careful
21 left jump careful
150 left careful
21 left jump careful
87 left careful
9 careful
1 jump careful
8 careful
9 left careful
9 right careful
9 left careful
21 left jump careful
123 left careful
21 left jump careful
42 left careful
21 left jump careful
75 left careful
