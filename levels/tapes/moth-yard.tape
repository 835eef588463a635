# Wins moth-yard unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
72 right careful
1 right jump careful
59 right careful
1 right jump careful
11 right careful
84 careful
24 right careful
1 right jump careful
23 right careful
24 careful
144 right careful
21 right jump careful
39 right careful
1 right jump careful
23 right careful
12 careful
12 left jump careful
9 right jump careful
39 right careful
12 careful
12 jump careful
9 left jump careful
3 left careful
12 right jump careful
9 left jump careful
51 left careful
12 right careful
12 careful
1 careful use
11 careful
36 right careful
21 right jump careful
39 right careful
21 right jump careful
75 right careful
32 careful
3 down
25 careful
108 right careful
1 right jump careful
11 right careful
12 careful
12 left careful
1 left careful throw
11 left careful
96 right careful
21 right jump careful
75 right careful
11 right jump careful
49 right careful
21 right jump careful
27 right careful
21 right jump careful
75 right careful
21 right jump careful
15 right careful
24 left careful
32 careful
3 down
13 careful
12 left careful
24 right careful
96 careful
1 jump careful
167 careful
12 right careful
36 careful
8 right careful
4 careful
12 right careful
36 careful
6 right careful
18 careful
12 right careful
12 careful
3 right careful
33 careful
6 right careful
18 careful
12 jump careful
9 right jump careful
3 right careful
24 left careful
12 careful
12 right careful
24 careful
1 careful use
11 careful
148 right careful
