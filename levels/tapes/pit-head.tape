# Wins pit-head unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
156 right careful
12 careful
12 careful sneak
1 down sneak
2 down
21 careful
1 jump careful sneak
11 jump careful
9 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
123 right careful
2 right jump careful
10 right careful
1 left jump careful
11 left careful
12 right careful
12 careful
7 right careful
5 careful
3 down
9 careful
12 left careful
12 right careful
16 right jump careful
8 right careful
12 careful
108 right careful
1 right careful throw
203 right careful
21 right jump careful
51 right careful
12 right jump careful
9 left jump careful
15 left careful
120 right careful
1 right careful throw
131 right careful
132 left careful
12 left jump careful
9 right jump careful
3 right careful
21 left jump careful
27 left careful
48 careful
12 left careful
21 left jump careful
39 left careful
1 left jump careful
23 left careful
12 right careful
12 left careful
1 left jump careful
83 left careful
21 left jump careful
3 left careful
24 right careful
12 right jump careful
4 left jump careful
8 left careful
32 careful
3 down
1 careful
24 right careful
1 right careful use
11 right careful
240 left careful
11 left jump careful
15 left careful
34 left careful sneak
12 careful sneak
1 careful throw sneak
11 careful sneak
1 careful use sneak
11 careful sneak
1 jump careful sneak
11 jump careful
9 left jump careful
3 left careful
12 right jump careful
9 left jump careful
39 left careful
12 careful
12 careful sneak
12 left careful sneak
72 left careful
12 right careful
12 careful
12 left careful
6 left jump careful
30 left careful
12 right careful
24 left careful
12 right careful
12 careful
7 left careful
5 careful
3 down
21 careful
72 left careful
12 careful
7 right careful
5 careful
12 right careful
12 left careful
21 left jump careful
3 left careful
12 right careful
5 left careful
