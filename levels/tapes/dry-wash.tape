# Wins dry-wash unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
48 right careful
21 right jump careful
27 right careful
21 right jump careful
75 right careful
1 right careful throw
11 right careful
144 careful
12 right careful
21 right jump careful
39 right careful
21 right jump careful
87 right careful
21 right jump careful
27 right careful
21 right jump careful
111 right careful
21 right jump careful
75 right careful
21 right jump careful
147 right careful
1 right careful use
95 right careful
21 right jump careful
27 right careful
21 right jump careful
99 right careful
32 careful
3 down
1 careful
36 left careful
12 right careful
12 careful
6 left careful
66 careful
1 careful use
32 careful
1 careful use
2 careful
60 left careful
1 left jump careful
