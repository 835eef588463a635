# Wins beetle-flats unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
48 right careful
21 right jump careful
51 right careful
1 right jump careful
11 right careful
36 careful
12 jump careful
9 right jump careful
183 right careful
6 right jump careful
6 right careful
1 right careful use
155 right careful
21 right jump careful
111 right careful
21 right jump careful
15 right careful
12 left careful
21 right jump careful
15 right careful
12 left careful
60 right careful
21 right jump careful
15 right careful
24 careful
48 right careful
12 left careful
1 left jump careful
47 left careful
12 careful
12 left careful
12 careful
12 left careful
132 right careful
16 right jump careful
8 right careful
12 careful
12 jump careful
4 right jump careful
44 right careful
21 right jump careful
51 right careful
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
12 right careful
216 careful
3 down
9 careful
60 right careful
1 right careful use
107 right careful
6 right jump careful
4 right careful
