# Wins spring-heels unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
60 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
63 right careful
21 right jump careful
99 right careful
24 left careful
156 right careful
21 right jump careful
15 right careful
12 careful
96 right careful
96 left careful
21 left jump careful
27 left careful
12 right jump careful
9 left jump careful
39 left careful
21 left jump careful
27 left careful
12 right careful
36 left careful
32 careful
3 down
25 careful
72 left careful
12 careful
48 left careful
12 right careful
12 left careful
21 left jump careful
75 left careful
12 right careful
168 left careful
60 right careful
12 left jump careful
9 right jump careful
15 right careful
1 left jump careful
11 left careful
120 right careful
12 careful
1 careful throw
47 careful
5 left careful
7 careful
12 right careful
21 right jump careful
39 right careful
1 right careful use
68 right careful
1 right careful use
194 right careful
1 right careful use
95 right careful
1 left careful
