# Wins bat-hollow with every gem and no blind jump: gulch solve --gems --sighted --pace 9
342 right careful
21 right jump careful
24 right careful
9 left jump careful
12 right jump careful
51 right careful
1 right jump careful
8 right careful
27 careful
9 left careful
54 careful
9 jump careful
12 right jump careful
150 right careful
1 right jump careful
62 right careful
21 right jump careful
51 right careful
9 left careful
18 careful
4 right careful
32 careful
3 down
24 careful
9 left careful
26 careful
1 down
2 left down
43 left careful
45 right careful
27 careful
9 left careful
9 right careful
1 right jump careful
17 right careful
26 careful
3 down
7 careful
18 left careful
35 careful
3 down
33 careful
3 down
16 careful
135 left careful
9 careful
9 left careful
27 careful
7 left careful
2 careful
18 left careful
9 careful
9 left careful
9 careful
9 left careful
9 careful
9 left careful
27 careful
1 jump careful
8 careful
45 left careful
9 right careful
9 left careful
21 left jump careful
114 left careful
135 careful
7 left careful
47 careful
18 right careful
135 careful
45 left careful
6 left jump careful
39 left careful
9 careful
9 left careful
72 careful
3 down
366 careful
9 jump careful
12 left jump careful
150 left careful
1 left jump careful
44 left careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
33 left careful
1 right jump careful
8 right careful
45 left careful
9 right jump careful
12 left jump careful
51 left careful
27 right careful
6 right jump careful
3 right careful
9 careful
9 jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
150 right careful
18 careful
1 jump careful
8 careful
72 right careful
1 right jump careful
35 right careful
9 careful
9 jump careful
12 right jump careful
96 right careful
1 right jump careful
62 right careful
21 right jump careful
108 right careful
