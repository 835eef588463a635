# Wins dry-wash unseen, with every gem and no blind jump, fooling its posts with pebbles.
60 right careful
21 right jump careful
27 right careful
1 right jump careful
83 right careful
1 right careful throw
11 right careful
144 careful
12 right careful
21 right jump careful
39 right careful
21 right jump careful
87 right careful
21 right jump careful
27 right careful
21 right jump careful
111 right careful
21 right jump careful
255 right careful
1 right careful use
83 right careful
21 right jump careful
27 right careful
21 right jump careful
99 right careful
1 right careful throw
11 right careful
96 careful
3 down
9 careful
24 right careful
1 left jump careful
11 left careful
24 careful
72 left careful
2 left jump careful
