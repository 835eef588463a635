# Wins chimney-rock unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
216 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
87 right careful
1 right jump careful
35 right careful
12 left jump careful
9 right jump careful
51 right careful
12 left jump careful
9 right jump careful
51 right careful
12 left careful
12 careful
12 right careful
24 left careful
21 left jump careful
63 left careful
12 right jump careful
9 left jump careful
63 left careful
12 right jump careful
9 left jump careful
87 left careful
21 left jump careful
3 left careful
12 right jump careful
2 left jump careful
70 left careful
48 left careful sneak
1 left jump careful sneak
10 left jump careful
1 left careful
1 left careful use
35 left careful
12 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
39 right careful
11 right jump careful
13 right careful
1 right careful throw
35 right careful
60 careful
60 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
15 right careful
21 left jump careful
3 left careful
12 right jump careful
9 left jump careful
27 left careful
21 left jump careful
15 left careful
21 left jump careful
15 left careful
6 left jump careful
42 left careful
6 left jump careful
18 left careful
1 left careful throw
23 left careful
1 left careful use
11 left careful
12 right careful
11 right jump careful
15 right careful
10 right careful sneak
12 careful sneak
1 careful throw sneak
191 careful sneak
12 right careful sneak
12 right careful
11 right jump careful
13 right careful
1 right careful use
23 right careful
11 right jump careful
25 right careful
21 right jump careful
3 right careful
12 careful
12 right careful
6 right jump careful
30 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
27 right careful
12 left careful
21 left jump careful
63 left careful
21 left jump careful
75 left careful
21 left jump careful
39 left careful
2 left jump careful
