# Wins searchlights unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
156 right careful
12 left careful
60 careful
120 right careful
16 right jump careful
8 right careful
1 right careful use
11 right careful
21 right jump careful
15 right careful
12 careful
1 jump careful
11 careful
60 right careful
21 right jump careful
27 right careful
1 right careful throw
11 right careful
12 careful
7 right careful
29 careful
24 right careful
24 careful
4 right careful
8 careful
1 careful throw
47 careful
12 right careful
24 careful
36 left careful
1 left jump careful
47 left careful
48 careful
6 right careful
6 careful
12 left careful
21 left jump careful
27 left careful
12 careful
6 right careful
102 careful
21 jump careful
15 careful
24 left careful
36 right careful
1 right jump careful
11 right careful
12 careful
228 right careful
21 right jump careful
15 right careful
12 left careful
21 left jump careful
15 left careful
21 left jump careful
3 left careful
12 right careful
1 right careful use
35 right careful
12 right jump careful
9 jump careful
3 careful
24 right careful
12 left careful
21 left jump careful
15 left careful
21 left jump careful
39 left careful
12 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
51 right careful
21 right jump careful
15 right careful
21 right jump careful
3 right careful
12 careful
1 careful use
11 careful
3 down
9 careful
24 right careful
21 right jump careful
39 right careful
21 right jump careful
3 right careful
12 left careful
12 left jump careful
9 right jump careful
3 right careful
1 right careful use
11 right careful
12 left careful
12 careful
1 jump careful
11 careful
24 right careful
32 careful
3 down
13 careful
12 right careful
1 right careful use
119 right careful
1 right jump careful
11 right careful
12 careful
1 careful use
23 careful
12 jump careful
9 left jump careful
3 left careful
24 right careful
204 careful
12 right careful
21 right jump careful
135 right careful
12 careful
60 right careful
