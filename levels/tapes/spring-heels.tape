# Wins spring-heels with every gem.
63 right careful
21 right jump careful
15 right careful
9 left jump careful
12 right jump careful
69 right careful
1 right jump careful
26 right careful
9 careful
9 right careful
21 right jump careful
123 right careful
27 left careful
45 right careful
81 left careful
1 left jump careful
44 left careful
21 left jump careful
123 left careful
18 careful
1 jump careful
8 careful
9 left careful
18 right careful
45 left careful
1 left jump careful
53 left careful
45 right careful
21 right jump careful
6 right careful
9 left careful
9 careful
36 right careful
9 left careful
36 careful
1 jump careful
8 careful
18 right careful
9 careful
9 left careful
18 careful
9 right careful
9 careful
1 jump careful
8 careful
9 right careful
9 careful
9 right careful
9 careful
8 right careful
37 careful
27 right careful
18 careful
9 right careful
45 careful
18 right careful
27 careful
18 right careful
27 careful
18 right careful
9 left careful
9 careful
18 right careful
63 careful
4 left careful
5 careful
6 jump careful
21 careful
18 right careful
9 careful
9 right careful
9 careful
6 right careful
12 careful
9 right careful
18 careful
7 right careful
2 careful
9 right careful
9 careful
21 jump careful
6 careful
8 right jump careful
64 right careful
54 left careful
26 careful
3 down
16 careful
81 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
18 careful
45 left careful
1 left jump careful
17 left careful
18 careful
21 left jump careful
285 left careful
36 right careful
21 right jump careful
159 right careful
1 right jump careful
35 right careful
1 right jump careful
17 right careful
45 careful
18 right careful
9 careful
9 right careful
36 left careful
99 right careful
6 right jump careful
43 right careful
