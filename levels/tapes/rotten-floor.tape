# Wins rotten-floor unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
195 right careful
6 right jump careful
20 right careful
13 careful
13 right careful
13 careful
104 right careful
21 right jump careful
31 right careful
21 right jump careful
31 right careful
13 careful
26 right careful
21 right jump careful
44 right careful
21 right jump careful
18 right careful
13 careful
39 right careful
21 careful
3 down
15 careful
52 right careful
13 careful
13 careful sneak
13 left careful sneak
13 right careful sneak
47 right careful
31 right careful sneak
1 right jump careful sneak
20 right jump careful
44 right careful
13 left careful
14 careful
25 careful sneak
13 careful
13 left careful
26 right careful
13 careful
13 left careful
39 right careful
21 careful
3 down
2 careful
13 right careful
13 careful
39 right careful
11 right jump careful
15 right careful
21 right jump careful
57 right careful
21 right jump careful
44 right careful
13 left careful
13 careful
6 left careful
7 careful
13 left careful
1 right jump careful
12 right careful
13 left careful
13 right careful
13 left careful
13 right careful
13 left careful
13 right careful
13 careful
26 left careful
13 careful
13 right careful
91 left careful
21 left jump careful
31 left careful
13 left jump careful
8 jump careful
5 careful
26 left careful
21 left jump careful
31 left careful
21 left jump careful
135 left careful
21 careful
3 down
15 careful
1 careful throw
38 careful
3 down
10 careful
1 careful use
12 careful
39 left careful
13 left careful sneak
13 careful sneak
1 careful throw sneak
77 careful sneak
65 left careful sneak
13 careful sneak
78 left careful sneak
13 careful sneak
1 careful use sneak
12 careful sneak
13 left careful sneak
117 left careful
13 careful
1 careful use
12 careful
85 left careful
