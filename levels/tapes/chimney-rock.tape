# Wins chimney-rock with every gem and no blind jump: gulch solve --gems --sighted --pace 9
18 right careful
21 right jump careful
105 right careful
21 right jump careful
6 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
96 right careful
9 careful
1 jump careful
8 careful
9 right careful
9 left careful
9 right careful
9 left careful
9 careful
9 left careful
9 careful
18 left careful
1 left jump careful
17 left careful
7 right jump careful
2 right careful
9 careful
7 left jump careful
20 left careful
18 right careful
1 right jump careful
17 right careful
7 left jump careful
2 left careful
9 careful
7 right jump careful
83 right careful
21 right jump careful
15 right careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
69 left careful
1 left jump careful
80 left careful
1 left jump careful
35 left careful
1 left jump careful
71 left careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
33 left careful
27 right careful
21 right jump careful
6 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
132 right careful
21 right jump careful
24 right careful
21 left jump careful
42 left careful
9 left jump careful
9 right jump careful
3 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
33 left careful
45 right careful
21 right jump careful
33 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
60 right careful
21 right jump careful
15 right careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
60 left careful
1 left jump careful
98 left careful
9 left jump careful
12 right jump careful
6 right careful
9 left jump careful
12 right jump careful
24 right careful
9 left jump careful
12 right jump careful
69 right careful
1 right jump careful
17 right careful
18 careful
21 jump careful
6 careful
1 left jump careful
17 left careful
18 right jump careful
3 jump careful
15 careful
9 right careful
9 left jump careful
12 right jump careful
15 right careful
18 careful
1 jump careful
8 careful
9 left careful
27 careful
18 right careful
9 careful
9 right careful
9 careful
9 right careful
6 right jump careful
57 right careful
9 left careful
6 left jump careful
57 left careful
9 careful
21 jump careful
6 careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
51 right careful
21 right jump careful
15 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
24 right careful
9 careful
9 jump careful
9 right jump careful
3 left jump careful
42 left careful
21 left jump careful
24 left careful
21 left jump careful
19 left careful
