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
63 right careful
12 careful
1 careful use
32 careful
1 careful use
62 careful
1 careful use
11 careful
192 right careful
12 right jump careful
4 jump careful
8 careful
12 left careful
12 careful
5 right careful
7 careful
1 jump careful
11 careful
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
24 careful
5 left careful
7 careful
12 right careful
12 left careful
11 left jump careful
13 left careful
12 right careful
1 right careful use
11 right careful
11 right jump careful
1 right careful
168 careful
12 right careful
12 right jump careful
9 left jump careful
3 left careful
1 right jump careful
11 right careful
12 left careful
60 right careful
96 careful
3 down
9 careful
12 left careful
1 left careful use
11 left careful
72 right careful
12 careful
60 right careful
3 right jump careful
