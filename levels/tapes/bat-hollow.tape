# Wins bat-hollow unseen and with every gem.
36 right careful
12 right jump careful
9 left jump careful
15 left careful
12 right careful
12 careful
7 right careful
5 careful
12 right careful
21 right jump careful
15 right careful
12 careful
12 right careful
12 left careful
12 careful
1 jump careful
203 careful
12 jump careful
9 right jump careful
3 right careful
36 careful
12 jump careful
9 right jump careful
15 right careful
12 careful
72 right careful
1 right jump careful
11 right careful
204 careful
24 right careful
120 careful
24 left careful
12 right careful
1 right jump careful
11 right careful
12 careful
12 left careful
12 right careful
12 careful
5 left careful
7 careful
12 left careful
12 right careful
21 right jump careful
99 right careful
15
12 jump careful
9 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
1 right jump careful
11 right careful
12 careful
12 left careful
12 right careful
21 right jump careful
27 right careful
24 left careful
16 left jump careful
20 left careful
12 right careful
12 left careful
12 careful
12 right careful
24 left careful
12 right careful
12 right jump careful
9 jump careful
27 careful
7 left careful
113 careful
3 down
21 careful
120 left careful
36 right careful
12 careful
12 right careful
1 right jump careful
71 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
6
13 right careful
13 left careful
13 right careful
13 left careful
26 right careful
1 right jump careful
44 right careful
7 right careful sneak
13 careful sneak
13 right careful sneak
39 careful sneak
1 careful use sneak
38 careful sneak
13 careful
13 jump careful
8 right jump careful
5 right careful
13 careful
39 right careful
13 careful
7 left careful
123 careful
26 right careful
13 left careful
13 careful
6 right careful
46 careful
13 right careful
21 right jump careful
57 right careful
12
1 careful throw
11 careful
24 left careful
36 right careful
12 left careful
12 careful
7 right careful
17 careful
12 right careful
72 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
1 right careful use
83 right careful
15
24 right careful
36 left careful
15
306 left careful
1 left jump careful
35 left careful
9 right jump careful
12 left jump careful
42 left careful
15
36 careful
21 jump careful
3 careful
24 right careful
12 careful
12 jump careful
9 left jump careful
27 left careful
12 careful
6 left careful
6 careful
240 right careful
84 left careful
21 left jump careful
111 left careful
21 left jump careful
27 left careful
12 right jump careful
9 left jump careful
27 left careful
12 right jump careful
9 left jump careful
51 left careful
12 right jump careful
9 left jump careful
87 left careful
21 left jump careful
3 left careful
48 careful
12 left careful
21 left jump careful
3 left careful
12 careful
24 left careful
12 right careful
9
80 left careful
10 careful
10 left careful
1 left jump careful
79 left careful
6 left jump careful
24 left careful
1 left jump careful
169 left careful
