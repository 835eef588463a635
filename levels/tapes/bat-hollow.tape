# Wins bat-hollow unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
143 right careful
13 careful
7 left careful
6 careful
117 right careful
13 left careful
13 left jump careful
8 right jump careful
18 right careful
13 careful
26 left careful
130 right careful
21 right jump careful
31 right careful
21 right jump careful
31 right careful
21 right jump careful
31 right careful
21 right jump careful
31 right careful
1 right jump careful
38 right careful
13 careful
13 left careful
16 left jump careful
23 left careful
13 right careful
21 careful
3 down
15 careful
130 left careful
117 right careful
13 right jump careful
8 jump careful
5 careful
13 left careful
39 careful
13 jump careful
8 right jump careful
70 right careful
21 right jump careful
57 right careful
13 right jump careful
8 jump careful
5 careful
39 right careful
13 right careful sneak
13 left careful sneak
13 right careful sneak
13 left careful sneak
13 right careful sneak
13 left careful sneak
13 right careful sneak
34 right careful
44 right careful sneak
1 right careful throw sneak
38 right careful sneak
13 left careful sneak
26 careful sneak
13 right careful sneak
1 right careful use sneak
12 right careful sneak
65 right careful
1 right careful throw
12 right careful
13 careful
13 right careful
13 left careful
13 right careful
26 left careful
13 right careful
13 right careful sneak
13 careful sneak
13 right careful sneak
13 careful sneak
39 right careful sneak
13 careful sneak
1 careful use sneak
12 careful sneak
13 right careful sneak
126 right careful
