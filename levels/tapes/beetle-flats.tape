# Wins beetle-flats unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 15
45 right careful
21 right jump careful
67 right careful
3 right
14 right careful
15 careful
15 jump careful
6 right jump careful
159 right careful
15 right careful sneak
1 right careful throw sneak
74 right careful sneak
1 right careful use sneak
14 right careful sneak
150 right careful
1 right jump careful
119 right careful
21 right jump careful
24 right careful
1 right jump careful
74 right careful
1 right jump careful
74 right careful
15 right careful sneak
15 left careful sneak
1 left jump careful sneak
59 left careful
120 right careful
1 right jump careful
44 right careful
16 right jump careful
29 right careful
21 right jump careful
69 right careful
1 right jump careful
74 right careful
21 right jump careful
24 right careful
21 right jump careful
54 right careful
21 right jump careful
24 right careful
15 left careful
1 left careful throw
14 left careful
21 left jump careful
24 left careful
30 careful
15 careful sneak
1 down sneak
2 down
19 careful
8 careful sneak
75 careful
15 left careful
15 careful
15 careful sneak
1 jump careful sneak
14 careful
15 right careful
4 careful
41 careful sneak
1 careful use sneak
44 careful sneak
38 careful
30 careful sneak
82 careful
15 right careful
1 right careful use
44 right careful
6 right jump careful
114 right careful
1 right jump careful
