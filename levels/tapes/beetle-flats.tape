# Wins beetle-flats unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
48 right careful
21 right jump careful
51 right careful
1 right jump careful
11 right careful
36 careful
12 jump careful
9 right jump careful
159 right careful
60 right careful sneak
1 right careful use sneak
11 right careful sneak
156 right careful
21 right jump careful
99 right careful
21 right jump careful
15 right careful
12 careful
12 right careful
21 right jump careful
3 right careful
1 right careful throw
11 right careful
12 careful
48 right careful
21 right jump careful
3 right careful
1 right careful throw
11 right careful
24 careful
48 right careful
12 left careful
12 left jump careful
9 right jump careful
3 right careful
48 left careful
120 right careful
16 right jump careful
44 right careful
21 right jump careful
63 right careful
21 right jump careful
63 right careful
12 right careful sneak
1 right jump careful sneak
20 right jump careful
17 right careful
10 right careful sneak
1 right jump careful sneak
20 right jump careful
42 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
5 left careful
7 left careful sneak
12 left careful
21 left jump careful
15 left careful
12 right careful
12 careful
24 right careful
12 careful
21 jump careful
27 careful
1 careful throw
11 careful
3 down
57 careful
12 right careful
12 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
12 left careful
12 right careful
12 right jump careful
9 left jump careful
15 left careful
36 right careful
12 careful
12 careful sneak
1 down sneak
2 down
47 careful
18 careful sneak
1 down sneak
2 down
19 careful
6 careful sneak
12 right careful sneak
1 right jump careful sneak
5 right jump careful
137 right careful
