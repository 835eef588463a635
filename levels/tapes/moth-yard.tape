# Wins moth-yard unseen and with every gem.
48 right careful
1 right jump careful
23 right careful
12 careful
12 right careful
21 right jump careful
27 right careful
1 right jump careful
263 right careful
12
36 right careful
21 right jump careful
39 right careful
1 right jump careful
59 right careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
63 right careful
21 right jump careful
15 right careful
12 careful
24 right careful
15
12 left careful
12 left jump careful
9 right jump careful
3 right careful
12 careful
12 jump careful
9 left jump careful
27 left careful
21 left jump careful
27 left careful
6
12 left careful
21 left jump careful
27 left careful
1 left careful use
11 left careful
36 right careful
21 right jump careful
39 right careful
21 right jump careful
87 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
48 right careful
15
52 right careful
1 right careful throw
181 right careful
21 right jump careful
70 right careful
13 right careful sneak
7 sneak
12 left careful
12 careful
36 right careful
36 careful
60 careful sneak
12 right careful sneak
60 left careful sneak
12 sneak
4 right careful
20 careful
6 right careful
18 careful
6 right careful
6 careful
1 careful throw
23 careful
1 careful use
11 careful
72 right careful
21 right jump careful
27 right careful
21 right jump careful
15 right careful
12 left careful
6
48 right careful
12
15 right careful
1 right careful throw
59 right careful
1 right jump careful
14 right careful
225 left careful
1 left careful throw
14 left careful
28 right careful
3 right
194 right careful
15
24 right careful
36 left careful
615
36 left careful
12 left careful sneak
12 sneak
1 careful throw
107 careful
1 careful use
11 careful
24 left careful
21 left jump careful
3 left careful
32 careful
3 down
13 careful
96 left careful
18
12 left careful
21 left jump careful
27 left careful
21 left jump careful
51 left careful
18
24 left careful
21 left jump careful
27 left careful
12 careful
12 right jump careful
9 left jump careful
15 left careful
12 careful
12 left careful
12 careful
84 left careful
12 careful
1 careful throw
47 careful
24 left careful
21 left jump careful
87 left careful
18
108 left careful
21 left jump careful
3 left careful
192 careful
192 left careful
21 left jump careful
39 left careful
16 left jump careful
32 left careful
21 left jump careful
63 left careful
12
24 left careful
21 left jump careful
75 left careful
1 right jump careful
47 right careful
12 left careful
21 left jump careful
27 left careful
12 careful
96 left careful
21 left jump careful
27 left careful
21 left jump careful
71 left careful
