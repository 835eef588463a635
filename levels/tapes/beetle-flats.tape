# Wins beetle-flats unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
60 right careful
21 right jump careful
75 right careful
12 careful
1 jump careful
11 careful
120 right careful
6 right jump careful
6 right careful
1 right careful use
143 right careful
21 right jump careful
111 right careful
21 right jump careful
15 right careful
12 careful
12 right careful
21 right jump careful
15 right careful
12 careful
48 right careful
21 right jump careful
15 right careful
24 careful
48 right careful
32 careful
3 down
1 careful
24 left careful
84 right careful
16 right jump careful
44 right careful
21 right jump careful
63 right careful
21 right jump careful
63 right careful
21 right jump careful
27 right careful
21 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
15 right careful
24 left careful
21 left jump careful
3 left careful
24 careful
12 left careful
32 careful
3 down
1 careful
12 left careful
1 left careful use
11 left careful
12 right careful
144 careful
24 right careful
1 right careful use
143 right careful
