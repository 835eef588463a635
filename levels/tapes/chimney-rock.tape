# Wins chimney-rock unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
216 right careful
21 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
87 right careful
1 right jump careful
35 right careful
12 left jump careful
9 right jump careful
51 right careful
12 left jump careful
9 right jump careful
51 right careful
24 left careful
21 left jump careful
3 left careful
12 careful
12 left careful
12 careful
21 right jump careful
3 right careful
1 left jump careful
83 left careful
12 left jump careful
9 right jump careful
3 right careful
14 left jump careful
34 left careful
10 right jump careful
14 right careful
12 careful
16 left jump careful
32 left careful
9 right jump careful
27 right careful
12 careful
12 left jump careful
9 jump careful
15 careful
132 left careful
12 right careful
21 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
75 right careful
12 careful
1 jump careful
239 careful
12 right careful
1 right jump careful
23 right careful
1 right careful throw
23 right careful
21 right jump careful
15 right careful
12 left careful
12 careful
1 jump careful
11 careful
12 right careful
96 careful
12 jump careful
9 right jump careful
27 right careful
21 right jump careful
27 right careful
21 left jump careful
3 left careful
21 right jump careful
3 right careful
10 left jump careful
26 left careful
21 left jump careful
15 left careful
21 left jump careful
15 left careful
6 left jump careful
54 left careful
6 left jump careful
18 left careful
12 careful
24 left careful
1 left careful use
11 left careful
60 right careful
11 right jump careful
1 right careful
1 right careful use
35 right careful
11 right jump careful
25 right careful
21 right jump careful
3 right careful
12 careful
12 right careful
6 right jump careful
30 right careful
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
12 left careful
21 left jump careful
63 left careful
21 left jump careful
15 left careful
24 careful
21 jump careful
3 careful
36 left careful
6 left jump careful
4 left careful
