# Wins cold-seam with every gem.
135 left careful
1 left jump careful
53 left careful
1 left jump careful
62 left careful
1 left jump careful
62 left careful
21 left jump careful
186 left careful
6 left jump careful
3 left careful
351 careful
6 jump careful
3 careful
9 right careful
9 left careful
6 left jump careful
12 left careful
6 left jump careful
3 left careful
9 careful
6 jump careful
12 careful
6 jump careful
3 careful
9 left careful
6 left jump careful
12 left careful
9 careful
6 left careful
3 careful
6 jump careful
39 careful
27 left careful
153 careful
3 down
6 careful
9 left careful
81 careful
6 right careful
3 careful
5 left careful
13 careful
9 jump careful
7 left jump careful
20 left careful
6 left jump careful
66 left careful
1 left jump careful
17 left careful
9 right careful
9 careful
18 right careful
6 right jump careful
3 right careful
18 careful
27 left careful
2 left jump careful
7 left careful
45 right careful
1 right jump careful
44 right careful
9 left careful
6 left jump careful
30 left careful
1 left jump careful
8 left careful
9 right careful
18 careful
9 right careful
6 right jump careful
30 right careful
1 right jump careful
44 right careful
1 right jump careful
71 right careful
1 right jump careful
26 right careful
9 left careful
21 left jump careful
24 left careful
1 left jump careful
26 left careful
45 right careful
1 right jump careful
62 right careful
1 right jump careful
53 right careful
1 right jump careful
143 right careful
9 careful
6 jump careful
3 careful
9 left careful
6 left jump careful
12 left careful
18 right careful
9 left careful
6 left jump careful
12 left careful
9 careful
6 jump careful
66 careful
18 left careful
9 right careful
6 right jump careful
3 right careful
9 left careful
6 left jump careful
3 left careful
9 right careful
9 careful
6 jump careful
12 careful
3 down
6 careful
27 right careful
16 right jump careful
65 right careful
9 careful
6 jump careful
111 careful
36 right careful
6 right jump careful
3 right careful
9 careful
6 jump careful
3 careful
45 right careful
72 careful
3 down
6 careful
9 right careful
162 careful
9 right careful
171 careful
9 right careful
189 careful
9 jump careful
7 right jump careful
11 right careful
6 right jump careful
57 right careful
21 right jump careful
15 right careful
9 left careful
21 left jump careful
6 left careful
18 careful
9 jump careful
12 right jump careful
24 right careful
21 right jump careful
6 right careful
9 left jump careful
12 right jump careful
33 right careful
21 left jump careful
33 left careful
21 left jump careful
159 left careful
1 left jump careful
35 left careful
9 right careful
90 left careful
11 left jump careful
16 left careful
21 left jump careful
119 left careful
