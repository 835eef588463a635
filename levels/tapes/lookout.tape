# Wins lookout with every gem and no blind jump: gulch solve --gems --sighted --pace 9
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
69 right careful
11 right jump careful
34 right careful
21 right jump careful
69 right careful
21 right jump careful
6 right careful
9 careful
9 right careful
9 right jump careful
12 left jump careful
6 left careful
9 careful
21 jump careful
6 careful
9 right jump careful
12 left jump careful
60 left careful
9 careful
4 left careful
113 careful
99 left careful
234 careful
3 down
6 careful
18 left careful
513 careful
18 jump careful
3 left jump careful
15 left careful
6 left jump careful
12 left careful
6 left jump careful
192 left careful
26 careful
3 down
79 careful
9 left careful
21 left jump careful
69 left careful
26 careful
1 down
2 left down
61 left careful
36 right careful
9 careful
9 jump careful
12 left jump careful
69 left careful
21 left jump careful
15 left careful
21 left jump careful
6 left careful
9 right jump careful
12 left jump careful
15 left careful
9 right jump careful
12 left jump careful
15 left careful
9 careful
9 right careful
21 right jump careful
96 right careful
1 right jump careful
125 right careful
21 right jump careful
159 right careful
21 right jump careful
15 right careful
9 left careful
21 left jump careful
6 left careful
36 right careful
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
