# Wins dry-wash unseen and with every gem.
48 right careful
21 right jump careful
27 right careful
21 right jump careful
75 right careful
1 right careful throw
275 right careful
21 right jump careful
27 right careful
12 left careful
12 right careful
21 right jump careful
30 right careful
141 right careful sneak
12 left careful sneak
84 left careful
21 left jump careful
3 left careful
120 right careful
18
12 right careful
21 right jump careful
27 right careful
21 right jump careful
111 right careful
21 right jump careful
27 right careful
12 left careful
18
48 right careful
21 right jump careful
99 right careful
1 right jump careful
11 right careful
204 careful
24 right careful
6 right jump careful
11 right careful
7 right careful sneak
84 careful sneak
24 right careful sneak
84 right careful
21 right jump careful
27 right careful
21 right jump careful
15 right careful
12 careful
15
84 right careful
12 careful
1 careful throw
191 careful
3 down
9 careful
36 left careful
12 careful
36 left careful
1 left jump careful
10 left careful
