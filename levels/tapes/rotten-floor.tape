# Wins rotten-floor unseen and with every gem.
156 right careful
11 right jump careful
157 right careful
6
84 right careful
21 right jump careful
27 right careful
21 right jump careful
51 right careful
21 right jump careful
39 right careful
21 right jump careful
51 right careful
32 careful
3 down
13 careful
36 right careful
15
12 left careful
12 right careful
16 right jump careful
56 right careful
96 right careful sneak
1 right careful throw sneak
153 right careful sneak
14 right careful
1 right careful throw
47 right careful
12 right careful sneak
12 right careful
18
5 right careful
19 careful
6 right careful
18 careful
6 right careful
18 careful
6 right careful
198 careful
21 jump careful
3 careful
1 right jump careful
59 right careful
36 left careful
12 careful
12 left careful
12 right careful
12 left careful
12 right careful
12 careful
12 right careful
24 left careful
24 right careful
24 left careful
12 careful
36 left careful
15
60 left careful
21 left jump careful
39 left careful
21 left jump careful
15 left careful
12 right careful
12 left careful
15
24 left careful
21 left jump careful
3 left careful
12 right careful
12 careful
12 left careful
6
12 left careful
60 right careful
24 left careful
21 left jump careful
51 left careful
12
72 left careful
12 careful
12 jump careful
9 right jump careful
3 right careful
24 left careful
12 right careful
12 careful
5 left careful
7 careful
3 down
65 careful
3 down
33 careful
3 down
1 careful
12 right careful
12 careful
6 left careful
6 careful
1 careful throw
32 careful
1 careful throw
2 careful
6 left careful
18 careful
6 left careful
6 careful
12 careful sneak
24 left careful sneak
1 left jump careful sneak
23 left careful
1 left careful use
9 left careful
2 left careful sneak
108 left careful
16 left jump careful
8 left careful
12 careful
15
36 left careful
12 right careful
12 careful
3 left careful
9 careful
1 careful use
11 careful
96 left careful
15
12 jump careful
4 right jump careful
20 right careful
21 right jump careful
3 right careful
21 left jump careful
15 left careful
21 right jump careful
3 right careful
24 left careful
12 left jump careful
9 right jump careful
39 right careful
6 right jump careful
6 right careful
1 left jump careful
23 left careful
12 right careful
11 right jump careful
1 right careful
1 left jump careful
11 left careful
12 careful
4 left careful
8 careful
3 down
29 careful
3 down
1 careful
60 right careful
9
72 right careful
21 right jump careful
63 right careful
21 right jump careful
135 right careful
18
12 right careful
12 left careful
48 right careful
12 right jump careful
9 left jump careful
195 left careful
12 right careful
21 right jump careful
99 right careful
21 right jump careful
3 right careful
24 careful
12 right careful
12 right jump careful
9 left jump careful
3 left careful
12 careful
48 right careful
6
12 careful
5 left careful
7 careful
48 left careful
12 careful
12 left careful
24 right careful
24 left careful
24 right careful
21 right jump careful
27 right careful
12 left careful
12
21 jump careful
3 careful
12 right careful
15 left careful
9 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
27 right careful
3 left careful
9 left careful sneak
1 left jump careful sneak
11 left careful
12 careful
10 right careful
14 right careful sneak
96 careful sneak
12 right careful sneak
6 right careful
21 right jump careful
30 right careful
15 right careful sneak
6 right careful
18 right jump careful
3 left jump careful
9 left careful
60 right careful
6
84 right careful
1 left careful
