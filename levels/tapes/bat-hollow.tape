# Wins bat-hollow unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
144 right careful
12 careful
1 careful throw
215 careful
12 right careful
21 right jump careful
39 right careful
6 right jump careful
6 right careful
24 careful
132 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
24 left careful
16 left jump careful
20 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 careful
12 right careful
1 right careful throw
59 right careful
132 careful
3 down
21 careful
204 left careful
36 right careful
12 careful
84 right careful
12 careful
6 right careful
6 careful
12 right careful
21 right jump careful
27 right careful
21 right jump careful
51 right careful
21 right jump careful
3 right careful
24 careful
12 right careful
24 right careful sneak
12 careful sneak
12 careful
7 right careful
17 careful
6 right careful
6 careful
32 careful sneak
4 careful
1 careful use
23 careful
5 left careful
7 careful
5 right careful
19 careful
5 left careful
7 careful
72 right careful
12 left careful
60 careful
7 right careful
5 careful
5 left careful
19 careful
48 right careful
12 left careful
12 right careful
1 right careful throw
35 right careful
24 careful
4 left careful
8 careful
12 left careful
12 right careful
12 careful
8 right careful
4 careful
12 right careful
12 careful
12 left careful
24 careful
12 careful sneak
24 right careful sneak
36 careful sneak
1 careful use sneak
11 careful sneak
24 right careful sneak
141 right careful
