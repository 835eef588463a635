# Wins spring-heels with every gem.
60 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
63 right careful
21 right jump careful
75 right careful
24 careful
156 right careful
21 right jump careful
3 right careful
12 careful
1 careful use
11 careful
12 right careful
1 right jump careful
11 right careful
1 right careful use
95 right careful
84 left careful
21 left jump careful
27 left careful
12 right jump careful
9 left jump careful
39 left careful
21 left jump careful
27 left careful
12 right careful
36 left careful
32 careful
3 down
25 careful
72 left careful
12 careful
12 left careful
21 left jump careful
75 left careful
12 right careful
168 left careful
60 right careful
12 left jump careful
9 right jump careful
15 right careful
1 left jump careful
11 left careful
120 right careful
12 right jump careful
9 jump careful
3 careful
12 right careful
48 careful
12 jump careful
9 right jump careful
27 right careful
1 right careful use
71 right careful
1 right careful use
167 right careful
12 careful
1 careful use
11 careful
126 right careful
