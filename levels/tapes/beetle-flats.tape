# Wins beetle-flats with every gem and no blind jump: gulch solve --gems --sighted --pace 9
27 right careful
1 right jump careful
35 right careful
1 right jump careful
89 right careful
21 right jump careful
51 right careful
1 right jump careful
35 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
1 right jump careful
53 right careful
1 right jump careful
26 right careful
9 careful
54 right careful
9 careful
1 jump careful
8 careful
36 right careful
11 right jump careful
16 right careful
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
18 careful
9 right careful
18 right jump careful
3 left jump careful
6 left careful
9 right careful
27 left careful
9 careful
21 jump careful
15 careful
9 right careful
18 right jump careful
3 left jump careful
51 left careful
21 left jump careful
78 left careful
9 careful
7 left careful
11 careful
9 left careful
45 careful
9 left careful
1 left jump careful
71 left careful
21 left jump careful
33 left careful
9 left jump careful
9 jump careful
3 right jump careful
6 right careful
18 left careful
9 right careful
18 careful
18 jump careful
3 left jump careful
15 left careful
9 careful
9 right careful
9 careful
1 jump careful
8 careful
9 right careful
369 careful
3 down
6 careful
27 left careful
9 careful
9 right careful
9 left careful
9 careful
1 jump careful
8 careful
36 left careful
21 left jump careful
150 left careful
21 left jump careful
78 left careful
1 left jump careful
8 left careful
9 right careful
45 careful
9 left careful
21 left jump careful
132 left careful
21 left jump careful
133 left careful
