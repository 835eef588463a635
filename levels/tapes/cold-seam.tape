# Wins cold-seam unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
144 left careful
21 left jump careful
39 left careful
21 left jump careful
39 left careful
12 right careful
21 right jump careful
15 right careful
24 left careful
24 careful
12 left careful
16 left jump careful
8 left careful
12 careful
48 left careful
16 left jump careful
20 left careful
21 left jump careful
35 left careful
4 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
15 right careful
15 left careful
9 left careful sneak
12 right careful sneak
12 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
21 left careful sneak
96 left careful
12 right careful
12 left careful
12 careful
16 jump careful
8 careful
12 left careful
36 right careful
11 right jump careful
13 right careful
12 careful
84 right careful
12 left careful
6 left jump careful
42 left careful
21 left jump careful
27 left careful
12 careful
24 left careful
12 careful
11 jump careful
1 careful
12 left careful
36 right careful
11 right jump careful
13 right careful
12 careful
132 right careful
12 careful
16 jump careful
8 careful
1 careful use
35 careful
12 right careful
12 left careful
12 left careful sneak
12 right careful sneak
1 right jump careful sneak
11 right jump careful
4 jump careful
8 careful
10 right careful
2 right careful sneak
1 right jump careful sneak
15 right jump careful
92 right careful
36 right careful sneak
12 left careful sneak
1 left careful use sneak
11 left careful sneak
24 right careful sneak
108 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
51 right careful
24 left careful
1 left careful use
11 left careful
6 left jump careful
54 left careful
6 left jump careful
6 left careful
24 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
12 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
108 right careful
1 right careful throw
23 right careful
24 left careful
36 careful
12 right careful
21 right jump careful
30 right careful
21 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 left careful sneak
24 right careful sneak
12 right careful
12 left careful
12 careful
1 careful use
11 careful
41 right careful
