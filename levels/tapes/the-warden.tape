# Wins the-warden with every gem and no blind jump: gulch solve --gems --sighted --pace 9
27 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
21 right jump careful
33 right careful
21 right jump careful
15 right careful
9 right jump careful
9 left jump careful
3 right jump careful
42 right careful
9 left jump careful
12 right jump careful
33 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
21 right jump careful
15 right careful
21 right jump careful
42 right careful
1 right jump careful
35 right careful
1 right jump careful
35 right careful
9 right jump careful
9 jump careful
3 right jump careful
15 right careful
18 careful
9 right careful
1 right jump careful
35 right careful
21 right jump careful
96 right careful
1 right jump careful
53 right careful
21 right jump careful
141 right careful
1 right jump careful
44 right careful
1 right jump careful
35 right careful
1 right jump careful
17 right careful
1 left jump careful
8 left careful
18 right careful
9 left careful
45 careful
1 jump careful
8 careful
9 right careful
1 left jump careful
8 left careful
54 careful
1 jump careful
80 careful
9 jump careful
12 right jump careful
15 right careful
9 left jump careful
9 jump careful
3 right jump careful
15 right careful
9 left jump careful
1 right jump careful
8 right careful
9 careful
9 right careful
18 left careful
9 right careful
9 careful
18 right careful
1 right jump careful
8 right careful
18 left jump careful
3 right jump careful
15 right careful
36 careful
9 left careful
90 careful
6 left careful
3 careful
18 jump careful
3 right jump careful
24 right careful
9 careful
1 left jump careful
8 left careful
71 careful
3 down
16 careful
18 right careful
27 careful
48 right careful
