# Wins crossfire unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
60 right careful
21 right jump careful
27 right careful
1 right jump careful
11 right careful
12 careful
24 right careful
12 left careful
24 careful
1 jump careful
11 careful
24 right careful
21 right jump careful
63 right careful
1 right careful use
47 right careful
6 right jump careful
30 right careful
21 right jump careful
87 right careful
192 careful
1 careful throw
47 careful
24 right careful
1 right careful use
191 right careful
21 right jump careful
15 right careful
12 careful
36 right careful
12 right jump careful
1 right jump careful use
8 right jump careful
27 right careful
21 right jump careful
111 right careful
21 right jump careful
3 right careful
12 careful
1 careful throw
59 careful
12 left careful
1 left jump careful
11 left careful
12 right careful
24 careful
3 right careful
117 careful
12 right careful
1 right careful use
35 right careful
11 right jump careful
1 right careful
1 right careful use
407 right careful
1 right jump careful
11 right careful
1 right careful use
11 right careful
24 left careful
1 left jump careful
11 left careful
84 careful
21 jump careful
39 careful
21 jump careful
39 careful
12 jump careful
9 left jump careful
87 left careful
2 left jump careful
