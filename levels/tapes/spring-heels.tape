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
279 left careful
21 left jump careful
51 left careful
12 careful
12 left careful
24 right careful
132 left careful
1 left careful use
203 left careful
60 right careful
12 left jump careful
9 right jump careful
15 right careful
1 left jump careful
11 left careful
120 right careful
1 right jump careful
23 right careful
12 left careful
24 right careful
1 right careful use
35 right careful
12 careful
12 right careful
1 right jump careful
11 right careful
1 right careful use
47 right careful
1 right jump careful
11 right careful
12 left careful
12 careful
24 left careful
12 right careful
21 right jump careful
99 right careful
1 right careful use
35 right careful
1 right jump careful
47 right careful
12 left careful
12 careful
47 right careful
