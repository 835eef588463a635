# Wins high-noon unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
204 right careful
144 careful
12 jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
3 right careful
1 right careful use
23 right careful
21 right jump careful
87 right careful
24 careful
12 right careful
1 right jump careful
1 right careful
10 careful
12 right careful
24 left careful
32 careful
3 down
13 careful
36 left careful
12 careful
48 right careful
21 right jump careful
99 right careful
12 careful
6 left careful
6 careful
3 down
29 careful
3 down
33 careful
3 down
13 careful
276 right careful
1 right careful use
68 right careful
1 right careful use
2 right careful
84 left careful
12 left jump careful
9 right jump careful
27 right careful
1 right jump careful
11 right careful
60 careful
1 jump careful
11 careful
24 right careful
12 left jump careful
9 right jump careful
15 right careful
72 careful
12 right careful
21 right jump careful
3 right careful
12 careful
12 left jump careful
9 right jump careful
3 right careful
1 right careful use
59 right careful
60 left careful
12 careful
7 right careful
245 careful
3 down
9 careful
36 right careful
2 right jump careful
22 right careful
1 right careful use
179 right careful
