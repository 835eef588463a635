# Wins the-kennel unseen and with every gem.
36 right careful
21 right jump careful
87 right careful
21 right jump careful
27 right careful
21 right jump careful
3 right careful
1 right careful throw
11 right careful
24 left careful
12 right careful
12 right careful sneak
12 careful sneak
12 careful
5 left careful
7 careful
5 right careful
7 careful
12 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
72 right careful
18
48 right careful
21 right jump careful
39 right careful
21 right jump careful
15 right careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
1 right jump careful
11 right careful
12 left careful
36 right careful
21 right jump careful
27 right careful
12 right jump careful
1 right jump careful throw
3 right jump careful
32 right careful
12 right jump careful
9 left jump careful
3 left careful
1 left careful throw
23 left careful
12 careful
12 left careful
12 left jump careful
9 right jump careful
3 right careful
12 careful
24 left careful
12 careful
12 right careful
24 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
27 careful
3 right careful
9 right careful sneak
24 right careful
21 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
51 right careful
6
24 right careful
12 careful
12 right careful
24 left careful
12 right careful
12 right jump careful
4 jump careful
8 careful
12 right careful
24 left careful
13 careful
11 careful sneak
96 left careful sneak
1 left careful use sneak
11 left careful sneak
12 left careful
12 careful
12 left careful
96 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 right careful
11 right jump careful
1 right careful
12 left careful
24 careful
12
12 left careful
11 left jump careful
25 left careful
12 careful
24 left careful
1 left careful use
107 left careful
18
9 left careful
21 left jump careful
6 left careful
9 careful
9 left careful
21 left jump careful
42 left careful
1 left jump careful
35 left careful
12
12 left careful
48 left careful sneak
1 left jump careful sneak
23 left careful
1 left careful use
9 left careful
14 left careful sneak
12 right careful sneak
12 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
12 left careful sneak
12 left careful
11 left jump careful
1 left careful
24 careful
1 careful use
11 careful
60 left careful
12
72 left careful
12 left jump careful
9 right jump careful
3 right careful
12 left careful
1 left careful throw
11 left careful
12 careful
21 jump careful
3 careful
1 careful use
11 careful
48 left careful
9
6 left careful
6 careful
12 careful sneak
12 left careful sneak
348 careful sneak
48 left careful sneak
60 left careful
18
12 right careful
21 right jump careful
51 right careful
12 left careful
12 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
27 right careful
24 left careful
12 right careful
12 left careful
6 left jump careful
18 left careful
12 right careful
12 careful
6 jump careful
18 careful
1 careful throw
131 careful
3 down
9 careful
12 left careful
1 left careful throw
23 left careful
32 careful
3 down
33 careful
3 down
33 careful
3 down
1 careful
12 left careful
12 careful
15
240 right careful
15
132 right careful
12 right careful sneak
6 sneak
4 right careful
8 careful
21 jump careful
3 careful
12 right careful
72 left careful
12 careful
12 jump careful
9 right jump careful
3 right careful
1 right careful use
35 right careful
12 right careful sneak
1 right jump careful sneak
20 right jump careful
39 right careful
21 right jump careful
339 right careful
21 right jump careful
27 right careful
12 left careful
6
12 left careful
12 left jump careful
9 jump careful
27 careful
72 right careful
72 right careful sneak
1 right jump careful sneak
33 right careful
88 right careful sneak
