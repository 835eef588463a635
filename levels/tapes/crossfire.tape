# Wins crossfire with every gem and no blind jump: gulch solve --gems --sighted --pace 9
36 right careful
21 right jump careful
33 right careful
21 right jump careful
24 right careful
21 right jump careful
33 right careful
1 right jump careful
206 right careful
1 right jump careful
170 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
9 careful
1 jump careful
8 careful
27 right careful
1 right jump careful
98 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
18 right jump careful
3 left jump careful
15 left careful
21 left jump careful
6 left careful
9 careful
9 jump careful
12 left jump careful
33 left careful
9 careful
9 jump careful
12 left jump careful
24 left careful
21 left jump careful
24 left careful
21 left jump careful
24 left careful
21 left jump careful
51 left careful
1 left jump careful
8 left careful
9 right careful
72 careful
1 jump careful
8 careful
81 left careful
21 left jump careful
15 left careful
9 careful
1 jump careful
8 careful
9 left careful
9 careful
27 left careful
9 right careful
9 careful
9 left careful
21 left jump careful
24 left careful
9 left jump careful
12 right jump careful
6 right careful
9 careful
9 right careful
18 left careful
1 left jump careful
26 left careful
18 careful
1 jump careful
8 careful
9 left careful
18 careful
1 jump careful
8 careful
36 left careful
9 careful
9 right careful
9 left careful
1 left jump careful
170 left careful
1 left jump careful
44 left careful
21 left jump careful
33 left careful
9 left jump careful
9 right jump careful
3 left jump careful
51 left careful
9 careful
1 jump careful
8 careful
79 left careful
