# Wins light-fingers with every gem.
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
48 careful
24 right careful
1 right careful use
95 right careful
32 careful
3 down
13 careful
12 left careful
11 left jump careful
13 left careful
108 right careful
21 right jump careful
39 right careful
11 right jump careful
1 right careful
1 right careful use
23 right careful
11 right jump careful
1 right careful
12 left careful
12 right careful
11 right jump careful
1 right careful
12 left careful
12 right careful
11 right jump careful
1 right careful
1 right careful use
56 right careful
1 right careful use
2 right careful
12 careful
12 jump careful
9 left jump careful
3 left careful
12 careful
24 left careful
32 careful
3 down
13 careful
12 left careful
72 careful
4 right jump careful
20 right careful
12 left careful
12 left jump careful
4 jump careful
56 careful
12 right careful
24 left careful
24 careful
1 jump careful
11 careful
144 left careful
12 careful
24 left careful
21 left jump careful
39 left careful
21 left jump careful
39 left careful
12 right careful
24 left careful
21 left jump careful
3 left careful
12 careful
12 left careful
12 careful
1 jump careful
11 careful
12 left careful
1 left careful throw
131 left careful
1 left careful throw
11 left careful
36 careful
12 left careful
21 left jump careful
63 left careful
1 left careful use
35 left careful
108 right careful
21 right jump careful
27 right careful
1 right careful use
11 right careful
12 left careful
32 careful
3 down
25 careful
234 left careful
