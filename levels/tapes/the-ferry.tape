# Wins the-ferry with every gem and no blind jump: gulch solve --gems --sighted --pace 9
63 right careful
21 right jump careful
42 right careful
21 right jump careful
105 right careful
21 right jump careful
78 right careful
36 careful
9 right careful
2 right jump careful
7 jump careful
12 right jump careful
6 right careful
18 careful
9 right careful
9 right jump careful
12 left jump careful
15 left careful
18 right careful
1 right jump careful
71 right careful
21 right jump careful
60 right careful
54 careful
9 right careful
9 left careful
18 careful
9 right careful
1 right jump careful
8 right careful
9 careful
18 left careful
45 right careful
1 right jump careful
44 right careful
21 right jump careful
6 right careful
9 left careful
27 right careful
6 right jump careful
3 right careful
18 left careful
72 careful
81 right careful
21 right jump careful
24 right careful
9 left jump careful
12 right jump careful
51 right careful
18 left careful
11 left jump careful
16 left careful
21 left jump careful
15 left careful
9 right jump careful
12 left jump careful
141 left careful
21 left jump careful
24 left careful
1 left jump careful
26 left careful
90 careful
9 jump careful
12 left jump careful
15 left careful
9 right careful
9 left careful
21 left jump careful
24 left careful
9 right careful
9 right jump careful
12 jump careful
15 careful
9 left careful
21 left jump careful
15 left careful
9 right careful
9 careful
72 left careful
21 left jump careful
42 left careful
1 left jump careful
215 left careful
9 left jump careful
12 right jump careful
6 right careful
9 left careful
9 right careful
9 left careful
1 left jump careful
53 left careful
9 right jump careful
12 left jump careful
60 left careful
9 left jump careful
9 right jump careful
3 jump careful
6 careful
9 right careful
27 careful
9 left careful
1 left jump careful
8 left careful
9 careful
18 right careful
9 left careful
1 left jump careful
71 left careful
9 right jump careful
12 left jump careful
24 left careful
9 left jump careful
12 right jump careful
6 right careful
9 left careful
9 right careful
21 right jump careful
150 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
9 right careful
9 careful
9 jump careful
12 right jump careful
6 right careful
9 careful
325 left careful
