# Wins high-noon unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
204 right careful
132 careful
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
12 careful
1 jump careful
11 careful
12 right careful
12 left careful
56 careful
3 down
85 careful
21 jump careful
87 careful
3 down
9 careful
12 right careful
12 careful
12 left careful
11 left jump careful
37 left careful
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
1 careful
84 right careful
1 right jump careful
11 right careful
12 careful
96 right careful
12 left careful
12 careful
6 right careful
18 careful
12 right careful
1 right careful use
143 right careful
1 right careful use
11 right careful
72 left careful
12 left jump careful
9 right jump careful
3 right careful
12 careful
1 jump careful
11 careful
12 left jump careful
9 right jump careful
27 right careful
24 left careful
12 right careful
48 careful
1 careful use
83 careful
1 careful use
32 careful
1 careful use
2 careful
12 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
63 right careful
60 left careful
21 left jump careful
39 left careful
21 left jump careful
51 left careful
21 left jump careful
39 left careful
12 right careful
24 careful
1 jump careful
11 careful
48 left careful
1 left jump careful
11 left careful
12 careful
12 left careful
24 right careful
32 careful
3 down
25 careful
156 right careful
1 right jump careful
11 right careful
24 left careful
108 careful
1 careful throw
11 careful
108 right careful
16 right jump careful
176 right careful
3 right jump careful
