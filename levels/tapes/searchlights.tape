# Wins searchlights unseen and with every gem.
156 right careful
12 left careful
12 careful
3 left careful
9 careful
12 left careful
12 right careful
21 right jump careful
27 right careful
12 careful
9
12 right careful
96 right careful sneak
1 right careful use sneak
11 right careful sneak
36 right careful
21 right jump careful
51 right careful
21 right jump careful
15 right careful
12 left careful
9
48 right careful
21 right jump careful
15 right careful
24 left careful
12 right careful
1 right jump careful
23 right careful
12 left careful
12 left jump careful
1 left jump careful throw
8 left jump careful
39 left careful
96 right careful
12 careful
72 right careful
9
60 right careful
21 right jump careful
19 right careful
10 left careful
21 left jump careful
29 left careful
20 left jump careful
1 right jump careful
9 right careful
1 right careful use
49 right careful
21 right jump careful
349 right careful
10 left careful
21 left jump careful
49 left careful
1 left jump careful
39 left careful
10 right careful
21 right jump careful
29 right careful
21 right jump careful
29 right careful
21 right jump careful
19 right careful
10 left careful
10
48 right careful
1 right jump careful
23 right careful
12 careful
5 left careful
7 careful
24 left careful
24 right careful
12 careful
72 right careful
12
12 jump careful
1 jump careful throw
8 jump careful
111 careful
12 jump careful
9 left jump careful
15 left careful
12 left jump careful
1 left jump careful use
8 left jump careful
3 left careful
24 right careful
12 right jump careful
9 jump careful
47 careful
3 down
1 careful
24 right careful
12 left careful
12 right careful
132 careful
1 careful use
11 careful
36 right careful
12 careful
5 right careful
7 careful
24 right careful
12 careful
21 jump careful
3 careful
12 left careful
12 left jump careful
9 right jump careful
3 right careful
1 right careful use
11 right careful
1 right jump careful
23 right careful
24 careful
12 jump careful
9 right jump careful
87 right careful
6
36 right careful
9
12 right careful
1 right jump careful
11 right careful
12 careful
12 left careful
12 right careful
12 right jump careful
9 jump careful
3 careful
1 careful throw
35 careful
12 right careful
21 right jump careful
15 right careful
144 right careful sneak
12 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
15 right careful
1 right jump careful sneak
5 right jump careful
150 right careful
9
72 right careful
218
1 use
30 sneak
380 right careful sneak
11 right careful
