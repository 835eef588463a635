# Wins rotten-floor with every gem.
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
1 right jump careful
11 right careful
1 right careful use
11 right careful
12 careful
5 right careful
7 careful
3 down
9 careful
60 right careful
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
12 right careful
12 left careful
12 careful
5 left careful
7 careful
12 left careful
1 left jump careful
35 left careful
21 left jump careful
123 left careful
1 left jump careful
11 left careful
24 careful
7 right careful
5 careful
3 down
9 careful
12 left careful
2 left jump careful
58 left careful
1 left careful use
131 left careful
1 left careful use
95 left careful
1 left jump careful
