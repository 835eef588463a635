# Wins pit-head unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
156 right careful
21 careful
3 down
15 careful
13 right careful
21 right jump careful
31 right careful
21 right jump careful
5 right careful
26 careful
13 jump careful
8 right jump careful
31 right careful
16 right jump careful
36 right careful
21 right jump careful
31 right careful
26 careful
13 careful sneak
1 jump careful sneak
12 careful
13 left careful
8 right careful
18 right careful sneak
13 careful sneak
1 careful throw sneak
25 careful sneak
1 careful use sneak
12 careful sneak
13 right careful sneak
39 right careful
21 right jump careful
5 right careful
1 right careful use
12 right careful
13 careful
13 jump careful
8 right jump careful
161 right careful
1 right careful throw
51 right careful
21 right jump careful
44 right careful
13 right jump careful
8 left jump careful
5 left careful
13 right careful
13 left careful
26 careful
13 left careful
13 careful
13 left careful
13 careful
13 left careful
2 left jump careful
24 left careful
16 left jump careful
49 left careful
21 left jump careful
5 left careful
13 careful
13 left careful
13 left jump careful
8 jump careful
18 careful
13 left careful
21 left jump careful
57 left careful
34 careful
3 down
2 careful
13 left careful
13 right careful
26 left careful
1 left careful throw
13 left careful
220 left careful sneak
1 left careful use sneak
12 left careful sneak
104 left careful
1 left jump careful
12 left careful
117 right careful
182 left careful
11 left jump careful
15 left careful
39 left careful sneak
13 careful sneak
6 left careful sneak
7 careful sneak
26 careful
1 careful use
12 careful
13 jump careful
8 left jump careful
5 left careful
13 careful
1 right jump careful
12 right careful
52 left careful
13 careful
52 left careful
11 left jump careful
15 left careful
13 right careful
21 careful
3 down
2 careful
91 left careful
1 right careful
