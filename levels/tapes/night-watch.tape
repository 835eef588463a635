# Wins night-watch unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
144 right careful
21 right jump careful
51 right careful
1 right jump careful
35 right careful
21 right jump careful
3 right careful
21 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
27 right careful
180 careful
72 right careful
21 right jump careful
39 right careful
21 right jump careful
15 right careful
24 left careful
32 careful
3 down
73 careful
3 down
9 careful
132 right careful
21 right jump careful
15 right careful
21 right jump careful
99 right careful
1 right careful use
32 right careful
1 right careful use
2 right careful
1 right jump careful
11 right careful
1 right careful use
119 right careful
24 careful
6 right careful
18 careful
16 jump careful
8 careful
1 careful throw
23 careful
36 right careful
16 right jump careful
8 right careful
1 right careful use
11 right careful
24 left careful
12 right careful
12 careful
21 jump careful
15 careful
21 jump careful
15 careful
1 right jump careful
11 right careful
84 left careful
11 left jump careful
25 left careful
12 careful
21 jump careful
15 careful
21 jump careful
27 careful
12 jump careful
9 right jump careful
75 right careful
12 careful
1 careful throw
11 careful
6 right careful
90 careful
1 careful use
191 careful
12 right careful
12 right jump careful
9 left jump careful
3 left careful
1 right jump careful
71 right careful
12 careful
12 right careful
32 careful
3 down
13 careful
12 left careful
1 left careful use
11 left careful
116 right careful
