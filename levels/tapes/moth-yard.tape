# Wins moth-yard with every gem and no blind jump: gulch solve --gems --sighted --pace 9
144 right careful
9 left careful
234 careful
9 right careful
1 right jump careful
17 right careful
9 left careful
9 careful
9 jump careful
12 left jump careful
24 left careful
18 right careful
1 right jump careful
170 right careful
1 right jump careful
53 right careful
1 right jump careful
53 right careful
1 right jump careful
35 right careful
9 right jump careful
9 left jump careful
3 jump careful
15 careful
18 jump careful
3 right jump careful
60 right careful
1 right jump careful
80 right careful
1 right jump careful
26 right careful
9 left careful
9 careful
36 left careful
6 left jump careful
12 left careful
9 careful
9 left careful
21 left jump careful
6 left careful
9 careful
126 left careful
1 left jump careful
8 left careful
18 right careful
9 left careful
21 left jump careful
33 left careful
9 right jump careful
12 left jump careful
15 left careful
18 careful
144 left careful
1 left jump careful
53 left careful
1 right jump careful
17 right careful
9 careful
1 left jump careful
35 left careful
21 left jump careful
15 left careful
9 left jump careful
12 right jump careful
6 right careful
36 left careful
1 left jump careful
116 left careful
2 left jump careful
7 left careful
1 left jump careful
17 left careful
27 careful
1 jump careful
26 careful
9 left careful
45 right careful
6 right jump careful
30 right careful
21 right jump careful
24 right careful
16 right jump careful
20 right careful
9 careful
9 jump careful
12 right jump careful
24 right careful
1 right jump careful
44 right careful
9 careful
9 jump careful
12 right jump careful
123 right careful
21 right jump careful
15 right careful
9 careful
5 left careful
4 careful
1 jump careful
8 careful
189 right careful
9 left careful
1 left jump careful
8 left careful
9 right jump careful
12 left jump careful
6 left careful
9 careful
9 left careful
27 right careful
1 right jump careful
26 right careful
9 careful
27 right careful
9 careful
63 right careful
