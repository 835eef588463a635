# Wins crossfire with every gem.
36 right careful
21 right jump careful
33 right careful
21 right jump careful
24 right careful
21 right jump careful
51 right careful
18 right jump careful
3 left jump careful
6 left careful
9 right careful
9 careful
171 right careful
21 right jump careful
132 right careful
21 right jump careful
33 right careful
21 right jump careful
42 right careful
21 right jump careful
6 right careful
9 careful
81 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
18 right jump careful
3 left jump careful
15 left careful
21 left jump careful
6 left careful
9 careful
9 jump careful
12 left jump careful
33 left careful
9 careful
9 jump careful
12 left jump careful
24 left careful
21 left jump careful
24 left careful
21 left jump careful
24 left careful
21 left jump careful
51 left careful
21 left jump careful
24 left careful
9 careful
9 jump careful
12 left jump careful
33 left careful
21 left jump careful
6 left careful
18 careful
9 jump careful
12 left jump careful
6 left careful
9 right careful
27 left careful
9 right careful
9 left careful
9 careful
9 left careful
21 left jump careful
24 left careful
9 left jump careful
12 right jump careful
6 right careful
36 left careful
21 left jump careful
204 left careful
21 left jump careful
33 left careful
21 left jump careful
15 left careful
9 careful
27 left careful
21 left jump careful
60 left careful
