# Wins pit-head with every gem.
27 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
21 right jump careful
141 right careful
27 left careful
27 careful
4 left careful
5 careful
3 down
15 careful
18 right careful
18 careful
1 jump careful
8 careful
18 right careful
9 left careful
135 right careful
1 right jump careful
35 right careful
18 right jump careful
3 jump careful
15 careful
9 jump careful
12 left jump careful
33 left careful
81 right careful
1 right jump careful
44 right careful
1 right jump careful
17 right careful
36 careful
1 jump careful
8 careful
18 right careful
9 left careful
35 careful
3 down
25 careful
9 left careful
9 careful
9 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 jump careful
6 careful
27 left careful
45 careful
45 left careful
9 left jump careful
144 left careful
9 careful
6 jump careful
39 careful
3 down
6 careful
9 right careful
18 left careful
45 careful
1 jump careful
8 careful
135 left careful
1 left jump careful
17 left careful
44 careful
3 down
7 careful
27 left careful
9 right careful
9 left careful
21 left jump careful
33 left careful
2 left jump careful
7 left careful
27 careful
9 left careful
1 left jump careful
17 left careful
18 careful
27 right careful
36 careful
9 right careful
9 right jump careful
18 right careful
21 right jump careful
24 right careful
9 careful
18 jump careful
3 right jump careful
42 right careful
1 right jump careful
35 right careful
9 careful
9 right careful
1 right jump careful
26 right careful
27 careful
81 right careful
1 right jump careful
26 right careful
18 careful
9 jump careful
7 right jump careful
2 right careful
18 careful
9 jump careful
7 right jump careful
2 right careful
18 careful
9 jump careful
7 right jump careful
2 right careful
36 left careful
9 right careful
26 careful
3 down
16 careful
18 right careful
18 left careful
9 right careful
9 careful
9 right careful
9 careful
1 jump careful
8 careful
18 right careful
9 careful
9 right careful
9 careful
1 jump careful
8 careful
36 right careful
27 careful
54 right careful
9 left careful
26 careful
3 down
33 careful
3 down
16 careful
81 left careful
1 left jump careful
35 left careful
21 left jump careful
51 left careful
21 left jump careful
51 left careful
26 careful
3 down
24 careful
3 down
7 careful
18 left careful
27 right careful
26 careful
3 down
16 careful
27 right careful
54 left careful
1 left jump careful
17 left careful
1 left jump careful
8 left careful
9 careful
9 left careful
9 careful
9 left careful
21 left jump careful
6 left careful
90 careful
9 left careful
9 right careful
9 left careful
9 right careful
9 careful
4 left careful
5 careful
9 left careful
26 careful
1 down
2 left down
43 left careful
26 careful
3 down
16 careful
90 left careful
1 left jump careful
42 left careful
