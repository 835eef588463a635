# Wins lookout with every gem.
279 right careful
21 right jump careful
42 right careful
1 right jump careful
8 right careful
18 careful
9 right careful
9 left careful
27 right careful
9 careful
4 right careful
5 careful
1 jump careful
8 careful
63 right careful
16 right jump careful
47 right careful
21 right jump careful
24 right careful
1 right jump careful
26 right careful
9 careful
9 right careful
1 right jump careful
17 right careful
9 careful
9 left jump careful
12 right jump careful
42 right careful
1 right jump careful
53 right careful
21 right jump careful
69 right careful
21 right jump careful
6 right careful
9 careful
9 right careful
9 right jump careful
12 left jump careful
24 left careful
9 careful
21 jump careful
6 careful
9 right jump careful
12 left jump careful
60 left careful
9 careful
3 left careful
204 careful
144 left careful
36 careful
18 right careful
9 left careful
36 careful
9 right careful
6 right jump careful
3 right careful
9 left careful
6 left jump careful
3 left careful
9 right careful
9 left careful
18 right careful
9 left careful
6 left jump careful
3 left careful
45 right careful
53 careful
1 down
2 right down
7 right careful
27 left careful
21 left jump careful
303 left careful
26 careful
3 down
7 careful
36 left careful
36 right careful
9 left careful
21 left jump careful
69 left careful
21 left jump careful
15 left careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
18 careful
18 jump careful
3 left jump careful
15 left careful
9 right careful
1 right jump careful
44 right careful
21 right jump careful
186 right careful
9 careful
7 right careful
2 careful
9 jump careful
12 right jump careful
177 right careful
21 right jump careful
15 right careful
9 left careful
21 left jump careful
15 left careful
27 right careful
21 right jump careful
105 right careful
21 right jump careful
24 right careful
21 right jump careful
6 right careful
18 careful
9 jump careful
12 right jump careful
15 right careful
5 left careful
