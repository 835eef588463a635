# Wins moth-yard with every gem and no blind jump: gulch solve --gems --sighted --pace 9
126 right careful
1 right jump careful
26 right careful
9 left careful
9 left jump careful
9 right jump careful
3 jump careful
33 careful
1 jump careful
8 careful
153 right careful
1 right jump careful
44 right careful
1 right jump careful
35 right careful
9 careful
9 left jump careful
12 right jump careful
42 right careful
1 right jump careful
35 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right careful
9 right jump careful
12 left jump careful
6 left careful
9 careful
9 left careful
9 right careful
1 right jump careful
62 right careful
1 right jump careful
80 right careful
1 right jump careful
26 right careful
9 left careful
9 careful
1 jump careful
17 careful
18 right careful
18 left careful
6 left jump careful
30 left careful
21 left jump careful
87 left careful
21 left jump careful
15 left careful
18 careful
1 jump careful
8 careful
18 left careful
9 right jump careful
12 left jump careful
15 left careful
18 careful
153 left careful
1 left jump careful
35 left careful
21 left jump careful
15 left careful
9 left jump careful
9 jump careful
3 left jump careful
33 left careful
9 right careful
1 left jump careful
116 left careful
1 left jump careful
17 left careful
27 careful
1 jump careful
26 careful
9 left careful
45 right careful
6 right jump careful
30 right careful
21 right jump careful
24 right careful
16 right jump careful
11 right careful
18 careful
36 right careful
1 right jump careful
35 right careful
18 careful
9 jump careful
12 right jump careful
96 right careful
1 right jump careful
35 right careful
21 right jump careful
186 right careful
9 careful
1 jump careful
8 careful
21 right jump careful
15 right careful
6 left jump careful
12 left careful
36 right careful
1 right jump careful
26 right careful
9 careful
18 right careful
1 left jump careful
8 left careful
27 right careful
9 careful
67 right careful
