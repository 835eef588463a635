# Wins dry-wash with every gem and no blind jump: gulch solve --gems --sighted --pace 9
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
16 left careful
26 careful
1 down
2 left down
34 left careful
1 left jump careful
53 left careful
1 left jump careful
125 left careful
26 careful
3 down
7 careful
18 left careful
26 careful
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
89 right careful
21 right jump careful
24 right careful
21 right jump careful
42 right careful
1 right jump careful
26 right careful
9 left careful
18 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
6 jump careful
3 careful
18 right careful
9 careful
7 right careful
2 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
7 right careful
38 careful
27 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
21 right jump careful
33 right careful
21 right jump careful
34 right careful
