# Wins mother-lode with every gem.
96 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
12 left careful
12 careful
180 right careful
12 right jump careful
9 jump careful
3 careful
36 right careful
21 right jump careful
63 right careful
1 right jump careful
35 right careful
12 right jump careful
9 jump careful
27 careful
12 right careful
32 careful
3 down
1 careful
12 left careful
32 careful
3 down
13 careful
12 left careful
11 left jump careful
13 left careful
12 careful
12 left careful
21 left jump careful
15 left careful
11 left jump careful
37 left careful
56 careful
3 down
1 careful
12 right careful
12 left careful
1 left careful use
131 left careful
21 left jump careful
75 left careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 jump careful
15 careful
21 jump careful
3 careful
60 left careful
21 left jump careful
75 left careful
12 right careful
1 right careful use
11 right careful
60 left careful
21 left jump careful
159 left careful
12 right careful
12 careful
6 left careful
18 careful
24 right careful
9 left jump careful
75 left careful
21 right jump careful
27 right careful
1 right careful use
32 right careful
1 right careful use
74 right careful
11 right jump careful
37 right careful
21 right jump careful
159 right careful
21 right jump careful
3 right careful
12 left careful
12 careful
12 right careful
12 careful
156 right careful
1 right careful use
83 right careful
1 right careful throw
47 right careful
21 right jump careful
51 right careful
21 right jump careful
69 right careful
