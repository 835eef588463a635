# Wins pit-head with every gem.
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
111 right careful
6 right jump careful
30 right careful
32 careful
3 down
1 careful
120 right careful
1 right careful throw
23 right careful
24 careful
12 right careful
21 right jump careful
63 right careful
144 left careful
16 left jump careful
32 left careful
21 left jump careful
15 left careful
12 right careful
21 left jump careful
3 left careful
12 right careful
12 left careful
21 left jump careful
39 left careful
12 careful
12 left careful
1 left jump careful
35 left careful
12 careful
312 left careful
11 left jump careful
1 left careful
1 left careful use
35 left careful
12 left jump careful
9 right jump careful
27 right careful
1 left jump careful
11 left careful
60 right careful
84 left careful
12 careful
6 right careful
6 careful
3 down
21 careful
72 left careful
12 careful
5 left careful
