# Wins moth-yard unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
72 right careful
1 right jump careful
71 right careful
21 right jump careful
123 right careful
1 right careful throw
11 right careful
12 left careful
1 left careful throw
11 left careful
1 left jump careful
11 left careful
12 right careful
12 careful
12 right careful
21 right jump careful
3 right careful
36 careful
144 right careful
21 right jump careful
27 right careful
1 right jump careful
35 right careful
1 left jump careful
11 left careful
24 right careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
15 right careful
1 right careful throw
11 right careful
12 left careful
21 left jump careful
3 left careful
1 left careful throw
11 left careful
12 careful
12 jump careful
9 left jump careful
3 left careful
12 right jump careful
9 left jump careful
51 left careful
12 right careful
84 careful
1 careful use
11 careful
4 right careful
8 careful
12 jump careful
9 right jump careful
39 right careful
12 left careful
1 right jump careful
59 right careful
21 right jump careful
159 right careful
12 right jump careful
9 left jump careful
3 left careful
24 careful
12 left careful
1 left careful throw
107 left careful
12 left jump careful
9 right jump careful
39 right careful
12 left jump careful
9 right jump careful
39 right careful
24 right careful sneak
1 right jump careful sneak
1 right jump careful
4 right careful
18 right careful sneak
1 right jump careful sneak
10 right jump careful
21 right careful
16 right careful sneak
24 right careful
21 right jump careful
27 right careful
21 right jump careful
3 right careful
1 right careful throw
23 right careful
21 right jump careful
27 right careful
12 careful
24 right careful
21 right jump careful
75 right careful
21 right jump careful
39 right careful
10 left jump careful
2 left careful
1 left careful throw
11 left careful
12 careful
7 right careful
17 careful
6 right careful
6 careful
36 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
84 right careful
2 right jump careful
57 right careful
