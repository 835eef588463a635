# Wins rotten-floor unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
156 right careful
11 right jump careful
37 right careful
6 right jump careful
6 right careful
1 left jump careful
23 left careful
12 careful
6 right careful
6 careful
1 jump careful
11 careful
132 right careful
21 right jump careful
27 right careful
21 right jump careful
39 right careful
12 careful
24 right careful
21 right jump careful
39 right careful
21 right jump careful
75 right careful
32 careful
3 down
13 careful
48 right careful
12 careful
48 right careful
96 right careful sneak
1 right jump careful sneak
20 right jump careful
3 right careful
24 careful
1 careful use
2 careful
9 careful sneak
1 down sneak
2 down
9 careful
27 right careful
9 right careful sneak
12 right careful
11 right jump careful
25 right careful
21 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
51 right careful
12 left careful
12 careful
7 left careful
5 careful
1 jump careful
23 careful
36 right careful
12 left jump careful
9 jump careful
3 careful
12 left careful
24 right careful
12 right jump careful
9 left jump careful
15 left careful
12 right careful
12 careful
24 left careful
12 careful
12 right careful
96 left careful
21 left jump careful
39 left careful
21 left jump careful
15 left careful
12 careful
24 left careful
12 left jump careful
9 right jump careful
3 right careful
12 left careful
1 left careful throw
23 left careful
21 left jump careful
111 left careful
21 left jump careful
3 left careful
12 right careful
12 careful
12 right careful
12 left careful
12 careful
12 careful sneak
1 down sneak
2 down
47 careful
18 careful sneak
1 down sneak
2 down
16 careful
17 careful sneak
1 down sneak
2 down
1 careful
60 left careful
16 left jump careful
8 left careful
1 left careful use
11 left careful
12 left careful sneak
1 left careful throw sneak
23 left careful sneak
24 careful sneak
24 left careful sneak
1 left careful use sneak
11 left careful sneak
84 left careful
12 careful
1 careful use
11 careful
144 right careful
12 careful
226 left careful
