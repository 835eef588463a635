# Wins dry-wash unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
48 right careful
21 right jump careful
27 right careful
21 right jump careful
75 right careful
1 right careful throw
275 right careful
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
76 right careful
11 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 careful sneak
1 careful throw sneak
23 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
84 right careful
12 careful
60 right careful
21 right jump careful
27 right careful
21 right jump careful
99 right careful
12 careful
1 careful throw
59 careful
3 down
21 careful
12 careful sneak
12 left careful sneak
24 left careful
60 careful
36 left careful
1 left jump careful
10 left careful
