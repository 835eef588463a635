# Wins beetle-flats unseen and with every gem.
72 right careful
1 right jump careful
11 right careful
12 left careful
12 careful
12 right careful
21 right jump careful
39 right careful
24 left careful
12 right careful
12 careful
12 right careful
24 left careful
12 right careful
21 right jump careful
15 right careful
24 left careful
12 right careful
21 right jump careful
63 right careful
18
90 right careful
10 right careful sneak
1 right careful throw sneak
39 right careful sneak
10 left careful sneak
20 right careful sneak
1 right careful use sneak
9 right careful sneak
1 right jump careful sneak
5 right jump careful
11 right careful
13 right careful sneak
1 right jump careful sneak
5 right jump careful
11 right careful
3 right careful sneak
10 right careful
15
12 right careful
21 right jump careful
15 right careful
24 left careful
48 right careful
96 right careful sneak
1 right careful use sneak
11 right careful sneak
96 right careful
6
60 right careful
21 right jump careful
75 right careful
9
30 right careful
1 right jump careful
14 right careful
15 left careful
15 right careful
1 right jump careful
29 right careful
1 right jump careful
89 right careful
1 right jump careful
74 right careful
15 right jump careful
6 left jump careful
24 left careful
30 right careful
23 careful
3 down
4 careful
45 right careful
15 careful
15 right careful
1 right jump careful
44 right careful
15 careful
15
12 right careful
21 right jump careful
51 right careful
21 right jump careful
15 right careful
12 left careful
24 right careful
12 left careful
48 right careful
12 right careful sneak
12 careful sneak
1 careful throw sneak
23 careful sneak
68 careful
48 careful sneak
16 careful
1 careful throw
23 careful
24 careful sneak
12 right careful sneak
1 right careful use sneak
32 right careful sneak
1 right careful use sneak
2 right careful sneak
84 right careful
72 left careful
1 left jump careful
11 left careful
12 right careful
12 careful
12 jump careful
9 right jump careful
3 right careful
12 careful
12 jump careful
9 right jump careful
39 right careful
21 right jump careful
15 right careful
24 left careful
21 left jump careful
3 left careful
24 careful
12 left careful
24 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
144 right careful
1 right jump careful
10 right careful
