# Wins moth-yard with every gem and no blind jump: gulch solve --gems --sighted --pace 9
90 right careful
9 careful
1 jump careful
8 careful
9 left careful
9 right careful
1 right jump careful
35 right careful
26 careful
3 down
97 careful
21 jump careful
15 careful
3 down
15 careful
18 right careful
81 careful
144 right careful
1 right jump careful
53 right careful
1 right jump careful
53 right careful
1 right jump careful
35 right careful
9 careful
9 left careful
9 left jump careful
12 right jump careful
15 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right careful
9 left careful
9 right careful
21 right jump careful
42 right careful
1 right jump careful
80 right careful
1 right jump careful
26 right careful
9 left careful
9 careful
27 left careful
6 left jump careful
12 left careful
9 careful
9 left careful
21 left jump careful
6 left careful
9 careful
90 left careful
1 left jump careful
26 left careful
18 right careful
18 right jump careful
3 left jump careful
6 left careful
27 careful
1 jump careful
17 careful
21 left jump careful
24 left careful
9 careful
144 left careful
1 left jump careful
35 left careful
21 left jump careful
15 left careful
9 left jump careful
9 jump careful
3 left jump careful
33 left careful
9 right careful
21 left jump careful
96 left careful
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
65 right careful
1 right jump careful
44 right careful
9 careful
9 jump careful
12 right jump careful
96 right careful
1 right jump careful
35 right careful
21 right jump careful
186 right careful
1 right jump careful
8 right careful
18 left careful
21 right jump careful
24 right careful
9 careful
9 left jump careful
9 jump careful
9 careful
9 left careful
27 right careful
1 right jump careful
26 right careful
9 careful
18 right careful
9 careful
9 right careful
9 careful
41 right careful
