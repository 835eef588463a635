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
12 right careful
72 left careful
12 careful
1 right jump careful
11 right careful
24 careful
12 jump careful
9 right jump careful
3 right careful
12 left careful
12 careful
12 right careful
1 right jump careful
23 right careful
12 left careful
120 right careful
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
48 careful
24 right careful
12 careful
5 left careful
19 careful
6 left careful
30 careful
168 right careful
12 careful
3 left careful
81 careful
24 right careful
1 right careful use
127 right careful
