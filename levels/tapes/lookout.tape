# Wins lookout unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
216 right careful
21 right jump careful
15 right careful
21 right jump careful
39 right careful
12 careful
12 right careful
21 right jump careful
15 right careful
12 left careful
24 right careful
12 careful
12 jump careful
9 right jump careful
87 right careful
21 right jump careful
39 right careful
21 right jump careful
63 right careful
12 careful
7 right careful
5 careful
3 down
9 careful
96 right careful
21 right jump careful
3 right careful
24 careful
12 jump careful
9 right jump careful
27 right careful
21 right jump careful
39 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
183 right careful
12 careful
4 left careful
8 careful
3 down
65 careful
3 down
1 careful
36 left careful
12 careful
6 left careful
18 careful
84 left careful
32 careful
3 down
13 careful
1 careful use
11 careful
3 down
9 careful
12 right careful
12 left careful
12 careful
21 jump careful
15 careful
1 left jump careful
11 left careful
132 right careful
1 right careful use
11 right careful
21 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
79 right careful
