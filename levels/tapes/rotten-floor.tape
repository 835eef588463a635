# Wins rotten-floor unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
180 right careful
48 careful
12 right careful
24 careful
5 right careful
7 careful
96 right careful
21 right jump careful
27 right careful
21 right jump careful
63 right careful
21 right jump careful
51 right careful
21 right jump careful
3 right careful
36 careful
48 right careful
32 careful
3 down
13 careful
48 right careful
12 careful
4 right careful
20 careful
96 right careful
21 right jump careful
3 right careful
12 careful
12 right careful
12 left careful
44 careful
3 down
13 careful
48 right careful
11 right jump careful
25 right careful
21 right jump careful
3 right careful
24 careful
12 jump careful
9 right jump careful
39 right careful
12 careful
5 left careful
19 careful
24 left careful
12 careful
1 right jump careful
11 right careful
84 careful
24 left careful
24 careful
12 right careful
96 left careful
21 left jump careful
39 left careful
21 left jump careful
15 left careful
24 careful
7 left careful
41 careful
24 left careful
12 left jump careful
9 jump careful
3 careful
1 careful throw
11 careful
24 left careful
1 left jump careful
23 left careful
36 careful
12 left careful
21 left jump careful
111 left careful
24 careful
12 right careful
12 careful
6 left careful
6 careful
3 down
21 careful
12 left careful
2 left jump careful
58 left careful
12 careful
72 left careful
1 left careful use
71 left careful
1 left careful use
88 left careful
