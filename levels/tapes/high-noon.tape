# Wins high-noon unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
169 right careful
21 right jump careful
18 right careful
13 left jump careful
8 right jump careful
31 right careful
21 right jump careful
96 right careful
13 careful
13 right careful
2 right jump careful
19 jump careful
44 careful
3 down
10 careful
39 left careful
52 right careful
21 right jump careful
83 right careful
1 right careful throw
77 right careful
13 left careful
13 right careful
13 careful
4 left careful
9 careful
3 down
31 careful
3 down
36 careful
3 down
15 careful
91 right careful
21 right jump careful
122 right careful
78 right careful sneak
1 right jump careful sneak
10 right jump careful
54 right careful
13 careful
4 right careful
9 careful
1 careful use
12 careful
65 left careful
13 left jump careful
8 right jump careful
18 right careful
21 right jump careful
44 right careful
1 right careful throw
194 right careful
1 right careful use
12 right careful
13 careful
1 careful use
12 careful
3 down
23 careful
1 jump careful
12 careful
13 left jump careful
8 right jump careful
18 right careful
13 careful
1 careful throw
77 careful
13 right careful
21 right jump careful
5 right careful
26 careful
13 jump careful
8 right jump careful
57 right careful
65 left careful
13 right careful
13 careful
7 right careful
6 careful
13 left careful
21 careful
3 down
15 careful
13 right careful
2 right jump careful
199 right careful
