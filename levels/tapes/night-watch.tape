# Wins night-watch with every gem.
207 right careful
1 right jump careful
35 right careful
21 right jump careful
78 right careful
1 right jump careful
89 right careful
36 careful
8 left careful
10 careful
3 down
96 careful
18 left careful
54 careful
18 right careful
21 right jump careful
33 right careful
6 right jump careful
12 right careful
6 right jump careful
21 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
1 right jump careful
26 right careful
21 right jump careful
15 right careful
9 right jump careful
12 left jump careful
6 left careful
63 right careful
1 right jump careful
17 right careful
36 careful
63 right careful
21 right jump careful
24 right careful
16 right jump careful
29 right careful
21 right jump careful
24 right careful
63 careful
6 left careful
57 careful
1 jump careful
17 careful
9 left careful
171 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
33 left careful
1 left jump careful
53 left careful
21 left jump careful
15 left careful
9 careful
9 jump careful
12 left jump careful
6 left careful
216 right careful
1 right jump careful
89 right careful
9 careful
1 jump careful
8 careful
45 right careful
9 careful
21 jump careful
15 careful
21 jump careful
6 careful
9 left careful
9 right jump careful
12 left jump careful
42 left careful
21 left jump careful
6 left careful
9 careful
27 left careful
9 careful
8 left careful
1 careful
1 jump careful
8 careful
9 left careful
9 careful
9 left careful
1 left jump careful
26 left careful
126 right careful
135 careful
18 right careful
26 careful
3 down
33 careful
3 down
7 careful
27 left careful
6 left jump careful
66 left careful
9 careful
7 left careful
2 careful
1 jump careful
8 careful
36 left careful
26 careful
3 down
33 careful
3 down
16 careful
27 right careful
1 right jump careful
26 right careful
9 left careful
9 right careful
1 right jump careful
224 right careful
90 careful
1 jump careful
8 careful
63 right careful
21 right jump careful
6 right careful
1 left jump careful
17 left careful
37 right careful
