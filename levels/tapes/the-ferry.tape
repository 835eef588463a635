# Wins the-ferry unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
132 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
24 right careful
21 right jump careful
51 right careful
12 right jump careful
9 left jump careful
15 left careful
12 right careful
24 left careful
12 right careful
21 right jump careful
3 right careful
12 careful
12 left careful
24 right careful
21 right jump careful
15 right careful
12 left careful
96 right careful
36 careful
24 right careful
12 careful
48 right careful
21 right jump careful
15 right careful
24 careful
12 jump careful
9 right jump careful
63 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
12 left careful
21 left jump careful
3 left careful
12 careful
12 careful sneak
12 right careful sneak
12 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
87 left careful
12 careful
12 left careful
24 right careful
21 right jump careful
171 right careful
21 right jump careful
15 right careful
21 right jump careful
15 right careful
1 right careful throw
11 right careful
21 right jump careful
15 right careful
12 careful
12 left careful
108 right careful
12 left careful
1 left jump careful
71 left careful
1 left jump careful
11 left careful
24 right careful
12 left careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
1 right careful use
95 right careful
21 right jump careful
39 right careful
60 careful
12 jump careful
9 right jump careful
3 right careful
12 careful
12 left careful
24 careful
6 left careful
6 careful
12 left careful
21 left jump careful
39 left careful
12 right careful
21 right jump careful
15 right careful
24 careful
12 right jump careful
9 jump careful
3 careful
24 left careful
12 right careful
21 right jump careful
15 right careful
12 careful
12 right careful
12 careful
21 jump careful
27 careful
12 left careful
12 right careful
21 right jump careful
3 right careful
24 careful
12 right careful
21 right jump careful
15 right careful
12 careful
1 careful throw
11 careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
39 right careful
12 right careful sneak
1 right careful throw sneak
11 right careful sneak
84 careful sneak
60 right careful sneak
1 right careful use sneak
11 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
48 right careful
