# Wins high-noon unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
204 right careful
144 careful
12 jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
3 right careful
1 right careful use
23 right careful
21 right jump careful
87 right careful
24 careful
12 right careful
1 right jump careful
1 right careful
10 careful
12 right careful
24 left careful
216 careful
3 down
9 careful
12 right careful
12 left careful
11 left jump careful
25 left careful
11 left jump careful
1 left careful
1 left careful use
11 left careful
84 right careful
21 right jump careful
75 right careful
32 careful
3 down
33 careful
3 down
33 careful
3 down
13 careful
180 right careful
84 careful
1 careful use
11 careful
156 right careful
1 right careful use
11 right careful
72 left careful
12 left jump careful
9 right jump careful
3 right careful
1 left jump careful
23 left careful
12 right jump careful
9 jump careful
3 careful
12 right careful
96 careful
1 careful use
32 careful
1 careful use
2 careful
12 right careful
12 right jump careful
9 left jump careful
27 left careful
12 right jump careful
9 left jump careful
15 left careful
1 left careful use
11 left careful
84 right careful
48 left careful
21 left jump careful
39 left careful
21 left jump careful
27 left careful
1 left jump careful
71 left careful
21 left jump careful
51 left careful
1 left jump careful
11 left careful
12 right careful
12 left careful
12 right careful
44 careful
3 down
25 careful
204 right careful
12 left careful
12 careful
7 right careful
5 careful
3 down
21 careful
12 jump careful
9 left jump careful
27 left careful
12 left jump careful
4 jump careful
116 careful
1 careful throw
11 careful
192 right careful
6 right jump careful
100 right careful
