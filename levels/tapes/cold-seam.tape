# Wins cold-seam unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
144 left careful
21 left jump careful
39 left careful
21 left jump careful
51 left careful
1 left jump careful
11 left careful
12 careful
48 left careful
16 left jump careful
32 left careful
21 left jump careful
39 left careful
21 left jump careful
39 left careful
21 left jump careful
3 left careful
1 left careful use
11 left careful
24 careful
21 jump careful
3 careful
24 left careful
1 left careful use
155 left careful
12 careful
1 jump careful
11 careful
24 left careful
48 right careful
11 right jump careful
13 right careful
12 careful
24 right careful
24 careful
16 right careful
8 careful
6 jump careful
6 careful
36 right careful
12 careful
6 jump careful
6 careful
12 left careful
6 left jump careful
54 left careful
11 left jump careful
1 left careful
12 careful
36 right careful
11 right jump careful
13 right careful
12 careful
156 right careful
16 right jump careful
56 right careful
1 right careful use
167 right careful
21 right jump careful
3 right careful
12 careful
21 jump careful
15 careful
21 jump careful
3 careful
36 right careful
6 right jump careful
6 right careful
1 right careful use
11 right careful
12 left careful
6 left jump careful
54 left careful
6 left jump careful
6 left careful
12 right careful
32 careful
3 down
33 careful
3 down
13 careful
108 right careful
1 right careful throw
11 right careful
48 careful
12 right careful
21 right jump careful
51 right careful
12 careful
30 right careful
