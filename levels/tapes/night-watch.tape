# Wins night-watch unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
144 right careful
21 right jump careful
23 right careful
16 right careful sneak
1 right jump careful sneak
47 right careful
12 left careful
12 right careful sneak
12 right careful
21 right jump careful
3 right careful
21 right jump careful
3 right careful
24 careful
12 jump careful
9 right jump careful
27 right careful
21 right jump careful
3 right careful
1 right careful use
11 right careful
12 left careful
12 right careful
24 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
12 left careful
10 careful
2 careful sneak
6 right careful sneak
6 careful sneak
1 down sneak
2 down
9 careful
7 right careful
5 right careful sneak
6 right careful
21 right jump careful
39 right careful
6 right careful sneak
60 right careful
21 right jump careful
15 right careful
21 right jump careful
27 right careful
1 right careful throw
11 right careful
12 left careful sneak
1 left careful use sneak
11 left careful sneak
36 right careful sneak
1 right jump careful sneak
23 right careful
10 left careful
2 left careful sneak
1 left careful use sneak
11 left careful sneak
12 right careful sneak
1 right jump careful sneak
23 right careful
1 right careful use
9 right careful
2 right careful sneak
168 right careful
12 right jump careful
1 right jump careful use
3 right jump careful
18 right careful
2 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 left careful sneak
12 right careful sneak
1 right jump careful sneak
11 right jump careful
9 left jump careful
3 left careful
12 right jump careful
9 left jump careful
38 left careful
1 left careful sneak
1 left jump careful sneak
20 left jump careful
27 left careful
11 left jump careful
13 left careful
1 left careful use
35 left careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
3 right careful
24 careful
12 jump careful
9 right jump careful
63 right careful
1 right careful throw
11 right careful
12 left careful
12 careful
11 jump careful
133 careful
1 careful use
23 careful
36 right careful
21 right jump careful
147 right careful
12 careful
6 left careful
6 careful
12 left careful
12 right careful
12 right jump careful
9 jump careful
27 careful
