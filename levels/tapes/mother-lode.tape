# Wins mother-lode with every gem.
96 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
12 left careful
12 careful
300 right careful
1 right jump careful
59 right careful
21 right jump careful
51 right careful
1 right jump careful
35 right careful
1 right jump careful
11 right careful
12 careful
12 right careful
32 careful
3 down
1 careful
24 left careful
32 careful
3 down
13 careful
12 left careful
11 left jump careful
169 left careful
1 left careful use
59 left careful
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
12 right jump careful
9 left jump careful
3 left careful
24 right careful
1 right careful throw
23 right careful
1 right jump careful
23 right careful
1 right careful use
11 right careful
12 careful
4 right careful
8 careful
1 careful use
11 careful
72 right careful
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
192 right careful
21 right jump careful
39 right careful
1 right careful throw
47 right careful
21 right jump careful
39 right careful
1 right jump careful
35 right careful
1 right jump careful
23 right careful
12 careful
45 right careful
