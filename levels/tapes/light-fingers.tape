# Wins light-fingers with every gem.
171 right careful
1 right jump careful
26 right careful
9 careful
1 jump careful
8 careful
9 right careful
18 left careful
9 right careful
9 left careful
27 right careful
9 left careful
9 left jump careful
12 right jump careful
51 right careful
1 right jump careful
125 right careful
279 careful
6 jump careful
75 careful
6 jump careful
66 careful
9 right careful
6 right jump careful
66 right careful
9 careful
5 left careful
292 careful
3 down
15 careful
27 right careful
16 right jump careful
11 right careful
6 right jump careful
129 right careful
1 right jump careful
35 right careful
9 careful
1 jump careful
71 careful
5 right careful
4 careful
9 jump careful
12 right jump careful
51 right careful
1 right jump careful
44 right careful
1 right jump careful
17 right careful
18 left careful
18 right careful
26 careful
3 down
7 careful
18 left careful
27 careful
9 right careful
9 left careful
9 careful
36 left careful
36 right careful
9 careful
9 right careful
1 right jump careful
1 right careful
34 careful
3 down
42 careful
5 right careful
22 careful
9 left careful
9 right careful
9 left careful
72 careful
3 down
32 careful
1 down
2 left down
214 left careful
72 careful
5 left careful
4 careful
3 down
6 careful
9 left careful
243 careful
9 jump careful
7 left jump careful
38 left careful
9 careful
3 left careful
24 careful
6 jump careful
3 careful
18 left careful
9 careful
3 left careful
51 careful
27 left careful
1 left jump careful
17 left careful
18 careful
9 jump careful
7 right jump careful
11 right careful
27 left careful
9 careful
18 left careful
9 careful
171 left careful
1 left jump careful
8 left careful
9 careful
117 left careful
1 left jump careful
35 left careful
1 left jump careful
26 left careful
45 careful
5 left careful
4 careful
18 jump careful
3 left jump careful
105 left careful
9 careful
27 right careful
9 left jump careful
12 right jump careful
186 right careful
1 right jump careful
170 right careful
1 right jump careful
35 right careful
9 careful
9 right careful
1 right jump careful
83 right careful
