# Wins lookout unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
216 right careful
21 right jump careful
15 right careful
21 right jump careful
39 right careful
12 left careful
12 right careful
12 careful
12 right careful
12 left careful
12 careful
12 jump careful
9 right jump careful
3 right careful
48 left careful
1 left jump careful
11 left careful
228 careful
60 right careful
21 right jump careful
15 right careful
12 left careful
36 right careful
21 right jump careful
87 right careful
21 right jump careful
123 right careful
12 right careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
24 careful sneak
12 careful
3 left careful
9 careful
5 right careful
7 careful
1 careful throw
251 careful
3 down
9 careful
96 right careful
21 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
27 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
3 right careful
12 left jump careful
9 right jump careful
63 right careful
12 left jump careful
9 right jump careful
183 right careful
12 left careful
12 careful
7 right careful
5 careful
3 down
9 careful
1 careful throw
83 careful
1 careful use
11 careful
3 down
9 careful
96 left careful
16 left jump careful
8 left careful
12 right careful
12 left careful
12 right careful
12 careful
6 left careful
6 careful
1 careful use
11 careful
3 down
29 careful
3 down
1 careful
12 right careful
12 left careful
12 left jump careful
9 right jump careful
39 right careful
12 careful
12 jump careful
9 right jump careful
75 right careful
16 right jump careful
20 right careful
21 right jump careful
39 right careful
21 right jump careful
79 right careful
