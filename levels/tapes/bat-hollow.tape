# Wins bat-hollow unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
144 right careful
84 careful
12 jump careful
9 right jump careful
51 right careful
6 right jump careful
18 right careful
12 left careful
36 right careful
21 right jump careful
3 right careful
12 left careful
84 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
24 left careful
16 left jump careful
8 left careful
84 careful
3 down
21 careful
60 left careful
1 right jump careful
23 right careful
1 right careful throw
131 right careful
21 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
51 right careful
21 right jump careful
3 right careful
24 careful
12 right careful
24 careful
24 right careful
108 careful
12 right careful
1 right jump careful
47 right careful
12 careful
4 right careful
272 careful
1 careful use
23 careful
6 right careful
18 careful
84 right careful
1 right jump careful
11 right careful
96 careful
36 right careful
12 left careful
36 careful
1 careful use
11 careful
125 right careful
