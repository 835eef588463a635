# Wins light-fingers unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
120 right careful
1 right jump careful
35 right careful
21 right jump careful
39 right careful
16 right jump careful
44 right careful
21 right jump careful
27 right careful
1 right jump careful
23 right careful
60 careful
48 right careful
1 right careful use
71 right careful
32 careful
3 down
13 careful
12 left careful
11 left jump careful
13 left careful
108 right careful
21 right jump careful
51 right careful
12 careful
4 right careful
20 careful
11 jump careful
1 careful
1 careful use
11 careful
12 right careful
11 right jump careful
25 right careful
11 right jump careful
1 right careful
1 right careful use
11 right careful
12 left careful
24 careful
3 right careful
21 careful
5 left careful
19 careful
24 right careful
1 right careful use
23 right careful
32 careful
3 down
13 careful
36 left careful
1 left jump careful
11 left careful
36 careful
12 left careful
1 left jump careful
11 left careful
24 careful
12 right careful
12 careful
10 right jump careful
26 right careful
14 left jump careful
118 left careful
21 left jump careful
27 left careful
12 careful
12 jump careful
9 left jump careful
3 left careful
12 careful
1 jump careful
11 careful
24 left careful
21 left jump careful
15 left careful
12 careful
12 left careful
21 left jump careful
39 left careful
12 right careful
24 left careful
12 left jump careful
9 jump careful
15 careful
12 left careful
32 careful
3 down
1 careful
144 left careful
12 careful
11 jump careful
13 careful
12 left jump careful
1 left jump careful throw
8 left jump careful
135 left careful
1 left careful use
11 left careful
48 right careful
21 right jump careful
3 right careful
12 careful
48 right careful
12 right jump careful
9 left jump careful
15 left careful
1 right jump careful
11 right careful
48 left careful
60 right careful
72 careful
3 down
21 careful
1 careful use
11 careful
12 right careful
32 careful
3 down
13 careful
238 left careful
