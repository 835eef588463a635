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
32 careful
3 down
13 careful
12 left careful
2 left jump careful
10 left careful
1 left careful use
107 left careful
12 right careful
144 careful
3 right careful
9 careful
5 left careful
7 careful
3 down
29 careful
3 down
1 careful
12 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
39 right careful
120 careful
7 right careful
53 careful
36 right careful
16 right jump careful
20 right careful
21 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
79 right careful
