# Wins mother-lode unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
96 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
1 right jump careful
35 right careful
1 right jump careful
11 right careful
60 careful
4 right careful
8 careful
3 down
9 careful
12 left careful
32 careful
3 down
13 careful
12 left careful
11 left jump careful
13 left careful
12 careful
12 right careful
12 careful
7 left careful
149 careful
72 left careful
1 left careful use
143 left careful
21 left jump careful
75 left careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 jump careful
15 careful
21 jump careful
3 careful
132 left careful
21 left jump careful
27 left careful
21 left jump careful
39 left careful
12 right careful
156 left careful
36 careful
12 right careful
12 careful
36 right careful
9 left jump careful
75 left careful
21 right jump careful
27 right careful
1 right careful use
32 right careful
1 right careful use
74 right careful
11 right jump careful
37 right careful
21 right jump careful
159 right careful
21 right jump careful
3 right careful
12 left careful
12 careful
12 right careful
12 careful
276 right careful
11 right jump careful
1 right careful
24 left careful
12 careful
12 right jump careful
1 right jump careful throw
8 right jump careful
24 right careful
1 right careful throw
74 right careful
21 right jump careful
27 right careful
1 right careful use
109 right careful
