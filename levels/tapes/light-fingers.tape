# Wins light-fingers unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
117 right careful
1 right jump careful
38 right careful
21 right jump careful
31 right careful
1 right jump careful
51 right careful
21 right jump careful
44 right careful
21 right jump careful
5 right careful
13 left careful
13 right careful
13 right careful sneak
13 careful sneak
34 careful
5 careful sneak
6 left careful sneak
7 careful sneak
1 careful use sneak
12 careful sneak
13 right careful sneak
104 right careful
13 careful
7 left careful
6 careful
13 right careful
26 left careful
13 right careful
13 right jump careful
8 left jump careful
5 left careful
13 right careful
21 careful
3 down
2 careful
13 left careful
13 careful
13 left careful
13 careful
13 left careful
1 left careful use
1 left careful
11 careful
78 right careful
21 right jump careful
44 right careful
13 careful
7 left careful
6 careful
13 left careful
13 right careful
11 right jump careful
2 right careful
1 right careful use
12 right careful
11 right jump careful
2 right careful
1 right careful use
12 right careful
11 right jump careful
2 right careful
1 right careful use
25 right careful
11 right jump careful
28 right careful
13 left careful
21 careful
3 down
2 careful
13 left careful
13 careful
26 left careful
13 right careful
13 left careful
13 left jump careful
8 jump careful
31 careful
13 left careful
13 careful
52 left careful
21 left jump careful
5 left careful
26 careful
13 right careful
117 left careful
21 left jump careful
57 left careful
1 left jump careful
25 left careful
13 right jump careful
8 left jump careful
31 left careful
21 left jump careful
31 left careful
21 left jump careful
18 left careful
13 careful
26 left careful
26 right careful
13 left careful
39 left careful sneak
6 left careful
7 left jump careful
13 jump careful
1 left jump careful
25 left careful
12 right careful
1 right careful sneak
1 right careful throw sneak
12 right careful sneak
13 left careful sneak
13 careful sneak
13 left careful sneak
13 left careful
1 left jump careful
12 left careful
13 careful
78 left careful
21 left jump careful
44 left careful
21 careful
3 down
16 careful
12 careful sneak
13 right careful sneak
1 right jump careful sneak
12 right jump careful
8 left jump careful
25 left careful
6 left careful sneak
26 right careful sneak
13 left careful sneak
1 left jump careful sneak
20 left jump careful
18 left careful
6 careful
7 careful sneak
13 careful
7 right careful
6 careful
3 down
10 careful
13 left careful
1 left careful throw
103 left careful
39 right careful
13 careful
13 right careful
1 right careful use
1 right careful
11 careful
39 right careful
1 right jump careful
51 right careful
13 right jump careful
8 left jump careful
5 left careful
1 right jump careful
12 right careful
52 left careful
65 right careful
21 careful
3 down
2 careful
13 right careful
21 careful
3 down
2 careful
257 left careful
