# Wins spring-heels unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
60 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
63 right careful
21 right jump careful
63 right careful
12 careful
36 right careful
12 left careful
144 right careful
12 right careful sneak
64 right careful
20 right careful sneak
60 right careful
84 left careful
21 left jump careful
15 left careful
12 right jump careful
9 left jump careful
39 left careful
21 left jump careful
39 left careful
1 left careful use
11 left careful
12 right careful
12 left careful
12 careful
12 left careful
9 right careful
3 careful
3 down
21 careful
84 left careful
12 right careful
13 left careful
35 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
2 left careful sneak
64 left careful
3 left careful sneak
96 left careful
72 right careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
75 right careful
21 right jump careful
39 right careful
1 right careful throw
11 right careful
1 right careful use
19 right careful
4 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 careful sneak
36 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
1 right careful use
11 right careful
2 careful
10 careful sneak
24 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
14 careful
10 careful sneak
7 right careful sneak
5 careful sneak
12 careful
5 left careful
7 careful
24 left careful
12 right careful
11 right jump careful
13 right careful
12 careful
12 right careful
12 right jump careful
9 left jump careful
3 left careful
24 careful
36 left careful
72 right careful
1 right careful throw
59 right careful
1 right careful use
11 right careful
24 right careful sneak
12 careful sneak
1 jump careful sneak
20 jump careful
63 careful
8 right careful
16 right careful sneak
77 right careful
