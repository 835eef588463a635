# Wins dry-wash unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
39 right careful
21 right jump careful
31 right careful
21 right jump careful
83 right careful
1 right careful throw
272 right careful
21 right jump careful
31 right careful
21 right jump careful
83 right careful
21 right jump careful
31 right careful
21 right jump careful
109 right careful
21 right jump careful
70 right careful
21 right jump careful
70 right careful
13 careful
13 careful sneak
13 right careful sneak
1 right careful throw sneak
12 right careful sneak
1 right jump careful sneak
20 right jump careful
18 right careful
12 careful
1 careful sneak
13 right careful sneak
1 right jump careful sneak
5 right jump careful
7 right careful
1 right careful throw
3 right careful
9 right careful sneak
1 right jump careful sneak
5 right jump careful
98 right careful
21 right jump careful
31 right careful
21 right jump careful
96 right careful
21 careful
3 down
15 careful
13 left careful
13 careful
34 careful sneak
26 careful
57 careful sneak
1 careful use sneak
47 careful sneak
1 careful use sneak
3 careful sneak
13 left careful sneak
13 left careful
13 careful
39 left careful
6 left jump careful
4 left careful
