# Wins night-watch with every gem and no blind jump: gulch solve --gems --sighted --pace 9
207 right careful
1 right jump careful
35 right careful
21 right jump careful
78 right careful
45 careful
1 jump careful
17 careful
9 right careful
63 careful
1 jump careful
44 careful
1 jump careful
17 careful
9 left jump careful
5 right jump careful
4 right careful
9 left careful
27 careful
9 right careful
36 careful
1 jump careful
8 careful
36 right careful
3 right jump careful
24 right careful
9 careful
7 right careful
20 careful
18 right careful
9 careful
9 right careful
81 careful
3 down
141 careful
9 right careful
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
15 left careful
18 right careful
1 right jump careful
62 right careful
18 careful
1 jump careful
8 careful
18 left careful
9 right careful
26 careful
1 down
2 right down
7 right careful
26 careful
3 down
24 careful
3 down
16 careful
63 right careful
21 right jump careful
24 right careful
16 right jump careful
29 right careful
21 right jump careful
6 right careful
9 careful
18 right careful
18 careful
1 jump careful
62 careful
162 right careful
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
225 right careful
1 right jump careful
35 right careful
21 right jump careful
24 right careful
13 right jump careful
23 right careful
9 right jump careful
12 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
1 right jump careful
8 right careful
54 left careful
21 left jump careful
24 left careful
9 careful
4 left careful
5 careful
3 down
6 careful
9 left careful
9 careful
1 jump careful
8 careful
18 left careful
9 careful
1 jump careful
8 careful
18 left careful
9 right careful
9 left careful
1 left jump careful
17 left careful
9 careful
144 right careful
26 careful
3 down
33 careful
3 down
7 careful
18 left careful
6 left jump careful
30 left careful
1 left jump careful
17 left careful
9 careful
1 right jump careful
8 right careful
18 left careful
9 careful
36 left careful
1 left jump careful
26 left careful
9 careful
9 left careful
9 left jump careful
12 right jump careful
24 right careful
45 careful
18 left careful
9 careful
45 left careful
6 left jump careful
12 left careful
1 left jump careful
17 left careful
9 right careful
9 careful
5 right careful
4 careful
3 down
6 careful
27 right careful
18 careful
90 right careful
1 right jump careful
233 right careful
9 left careful
81 careful
1 jump careful
8 careful
63 right careful
21 right jump careful
15 right careful
9 careful
18 jump careful
3 right jump careful
15 right careful
