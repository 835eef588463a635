# Wins lookout unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
216 right careful
21 right jump careful
15 right careful
21 right jump careful
39 right careful
12 careful
12 right careful
21 right jump careful
51 right careful
21 right jump careful
123 right careful
21 right jump careful
3 right careful
44 careful
3 down
37 careful
24 right careful
1 right careful use
119 right careful
21 right jump careful
3 right careful
144 careful
1 jump careful
11 careful
1 careful use
23 careful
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
32 careful
3 down
13 careful
12 left careful
32 careful
3 down
1 careful
1 careful use
11 careful
120 left careful
32 careful
3 down
1 careful
24 left careful
12 careful
3 right careful
9 careful
3 down
9 careful
36 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
1 left jump careful
11 left careful
108 right careful
16 right jump careful
20 right careful
21 right jump careful
15 right careful
1 left jump careful
11 left careful
96 right careful
6 right jump careful
4 right careful
