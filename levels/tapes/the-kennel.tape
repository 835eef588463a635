# Wins the-kennel unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
36 right careful
21 right jump careful
87 right careful
21 right jump careful
27 right careful
1 right jump careful
47 right careful
16 right jump careful
20 right careful
16 right jump careful
44 right careful
21 right jump careful
39 right careful
21 right jump careful
15 right careful
32 careful
3 down
1 careful
36 right careful
21 right jump careful
39 right careful
1 right jump careful
11 right careful
36 careful
12 right careful
21 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
63 right careful
1 right jump careful
11 right careful
12 left careful
24 careful
36 left careful
6 left jump careful
30 left careful
12 right careful
6 right jump careful
90 right careful
11 right jump careful
1 right careful
48 left careful
11 left jump careful
13 left careful
12 careful
84 left careful
21 left jump careful
75 left careful
1 left careful use
95 left careful
21 left jump careful
171 left careful
12 left jump careful
1 left jump careful throw
8 left jump careful
3 left careful
108 careful
6 right careful
174 careful
1 careful use
11 careful
12 left careful
11 left jump careful
109 left careful
1 left jump careful
