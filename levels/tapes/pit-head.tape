# Wins pit-head unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
156 right careful
32 careful
3 down
25 careful
12 right careful
1 right jump careful
35 right careful
21 right jump careful
51 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
123 right careful
2 right jump careful
22 right careful
1 left jump careful
11 left careful
12 right careful
12 careful
5 right careful
19 careful
3 down
21 careful
5 left careful
31 careful
24 right careful
21 right jump careful
75 right careful
1 right careful throw
11 right careful
36 careful
12 right careful
21 right jump careful
39 right careful
1 right jump careful
11 right careful
12 careful
12 right careful
48 left careful
12 careful
1 right jump careful
11 right careful
36 left careful
12 careful
48 left careful
21 left jump careful
15 left careful
12 careful
12 jump careful
9 left jump careful
27 left careful
21 left jump careful
39 left careful
1 left jump careful
71 left careful
1 left jump careful
47 left careful
264 careful
6 right careful
18 careful
11 jump careful
1 careful
12 left careful
9 right jump careful
15 right careful
12 left careful
12 careful
6 right careful
6 careful
3 down
9 careful
120 left careful
72 careful
96 left careful
1 left jump careful
11 left careful
1 left careful use
23 left careful
12 careful
21 jump careful
3 careful
1 right jump careful
11 right careful
108 left careful
68 careful
3 down
1 careful
12 left careful
12 careful
72 left careful
12 left jump careful
4 right jump careful
8 right careful
7 careful
