# Wins the-presses with every gem and no blind jump: gulch solve --gems --sighted --pace 9
81 right careful
126 careful
387 right careful
9 careful
6 jump careful
12 careful
21 jump careful
6 careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
24 left careful
1 right jump careful
8 right careful
108 left careful
16 left jump careful
38 left careful
21 left jump careful
42 left careful
8 left jump careful
28 left careful
1 left jump careful
44 left careful
21 left jump careful
6 left careful
36 right careful
9 careful
21 jump careful
6 careful
9 left jump careful
12 right jump careful
60 right careful
21 right jump careful
33 right careful
1 right jump careful
8 right careful
9 left careful
9 careful
9 left careful
21 right jump careful
69 right careful
9 left jump careful
12 right jump careful
24 right careful
9 right jump careful
12 left jump careful
6 left careful
18 right careful
1 right jump careful
80 right careful
21 right jump careful
33 right careful
9 right jump careful
9 jump careful
3 left jump careful
6 left careful
18 careful
21 jump careful
6 careful
9 right jump careful
12 left jump careful
15 left careful
1 right jump careful
8 right careful
207 left careful
9 right careful
135 careful
72 left careful
9 left jump careful
12 right jump careful
6 right careful
9 left jump careful
12 right jump careful
15 right careful
9 left jump careful
12 right jump careful
42 right careful
21 right jump careful
33 right careful
20 right jump careful
16 right careful
9 careful
18 jump careful
3 right jump careful
6 right careful
18 left careful
9 right careful
9 careful
21 jump careful
6 careful
27 right careful
108 careful
72 right careful
17 right jump careful
55 right careful
21 right jump careful
24 right careful
9 left careful
9 careful
21 jump careful
24 careful
16 jump careful
47 careful
9 jump careful
7 left jump careful
2 left careful
18 careful
21 jump careful
24 careful
21 jump careful
6 careful
1 left jump careful
8 left careful
18 right careful
21 right jump careful
6 right careful
18 careful
9 right careful
18 right jump careful
3 left jump careful
33 left careful
21 left jump careful
159 left careful
117 careful
9 left careful
6 left jump careful
78 left careful
