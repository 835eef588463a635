# Wins mother-lode unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
104 left careful
1 left careful throw
454 left careful
21 left jump careful
31 left careful
21 left jump careful
18 left careful
286 right careful
21 right jump careful
44 right careful
21 right jump careful
31 right careful
1 right careful throw
181 right careful
39 careful
26 right careful
52 careful
39 right careful
21 right jump careful
44 right careful
21 right jump careful
31 right careful
1 right careful use
25 right careful
13 careful
26 right careful
13 left careful
13 careful
13 right careful
21 careful
3 down
2 careful
13 left careful
21 careful
3 down
36 careful
3 down
2 careful
117 left careful
1 left jump careful
33 left careful
83 left careful sneak
1 left careful use sneak
64 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
14 left careful sneak
208 left careful
21 left jump careful
83 left careful
21 left jump careful
18 left careful
11 left jump careful
15 left careful
26 careful
1 careful throw
12 careful
13 left careful
1 left careful use
12 left careful
13 careful
5 right careful
8 careful
13 jump careful
8 right jump careful
57 right careful
11 right jump careful
210 right careful
21 right jump careful
5 right careful
13 careful
13 right careful
26 left careful
13 careful
13 left careful
13 right careful
13 careful
6 right careful
7 careful
1 careful throw
12 careful
13 left careful
13 left jump careful
8 right jump careful
5 right careful
26 careful
117 right careful
1 right careful throw
21 right careful
1 right careful throw
16 right careful
11 right jump careful
2 right careful
39 left careful
130 right careful
1 right jump careful
12 right careful
130 careful
13 left careful
13 right careful
21 right jump careful
44 right careful
13 left careful
26 right careful
21 left careful
5 left careful sneak
13 right careful sneak
39 right careful
24 careful
2 careful sneak
13 right careful sneak
34 right careful
