# Wins chimney-rock unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
221 right careful
21 right jump careful
5 right careful
13 left jump careful
8 right jump careful
31 right careful
13 left jump careful
8 right jump careful
44 right careful
1 left jump careful
25 left careful
10 right jump careful
81 right careful
21 right jump careful
44 right careful
13 left jump careful
8 right jump careful
44 right careful
13 left careful
21 left jump careful
5 left careful
13 careful
39 left careful
13 right jump careful
8 left jump careful
44 left careful
13 right jump careful
8 left jump careful
83 left careful
21 left jump careful
5 left careful
13 right jump careful
13 careful
1 left jump careful
12 left careful
13 careful
52 left careful
11 left jump careful
2 left careful
13 careful
13 careful sneak
1 careful throw sneak
12 careful sneak
1 careful use sneak
12 careful sneak
13 left careful sneak
65 left careful
13 careful
13 right careful
21 right jump careful
5 right careful
13 left jump careful
8 right jump careful
31 right careful
13 left jump careful
8 right jump careful
18 right careful
13 left jump careful
8 right jump careful
57 right careful
1 right careful throw
21 right careful
1 right careful throw
159 right careful
21 right jump careful
31 right careful
21 right jump careful
31 right careful
21 right jump careful
18 right careful
21 left jump careful
18 left careful
13 right jump careful
8 left jump careful
18 left careful
21 left jump careful
18 left careful
21 left jump careful
18 left careful
6 left jump careful
46 left careful
6 left jump careful
59 left careful
13 left careful sneak
13 careful sneak
1 careful use sneak
12 careful sneak
13 right careful sneak
21 right careful
31 right careful sneak
1 right jump careful sneak
10 right jump careful
2 right careful
1 right careful use
51 right careful
1 right jump careful
12 right careful
1 right jump careful
12 right careful
13 careful
13 right careful
6 right jump careful
33 right careful
21 right jump careful
5 right careful
13 left jump careful
8 right jump careful
18 right careful
13 left jump careful
8 right jump careful
18 right careful
13 left jump careful
8 right jump careful
44 right careful
13 left jump careful
8 right jump careful
31 right careful
13 left careful
21 left jump careful
70 left careful
21 left jump careful
44 left careful
6 left jump careful
4 left careful
