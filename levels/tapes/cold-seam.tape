# Wins cold-seam unseen and with every gem.
144 left careful
21 left jump careful
39 left careful
21 left jump careful
27 left careful
21 left jump careful
27 left careful
12 right jump careful
9 left jump careful
39 left careful
15
24 left careful
21 left jump careful
15 left careful
12 careful
12 left careful
36 left careful sneak
36 careful sneak
24 left careful sneak
6 left careful
21 left jump careful
33 left careful
1 left careful use
11 left careful
12 left jump careful
9 jump careful
3 careful
36 left careful
21 left jump careful
3 left careful
12 right careful
180 careful
24 left careful
36 careful
132 left careful
12 right careful
18
72 left careful
12 right careful
12 left careful
12 careful
16 jump careful
8 careful
12 left careful
36 right careful
11 right jump careful
13 right careful
12 careful
252 right careful
12 left careful
6 left jump careful
6 left careful
12 careful
12 left careful
6 left jump careful
6 left careful
12 right careful
12 left careful
6 left jump careful
30 left careful
12 right careful
12 left careful
11 left jump careful
13 left careful
36 right careful
11 right jump careful
13 right careful
12 careful
36 right careful
6
60 right careful
15 careful
15 right careful
75 right careful sneak
45 left careful sneak
15 right careful sneak
1 right jump careful sneak
44 right careful
2 careful
13 careful sneak
15 sneak
13 right careful
13 left careful
13 careful
13 jump careful
3 right jump careful
49 right careful
13 left careful
33
2 right
40
1 throw
200
10 careful
20 right careful
20 right careful sneak
10 left careful sneak
10 careful sneak
20 careful
20 right careful
1 right jump careful
29 right careful
10 left careful
12
132 careful
72 right careful
6
36 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
51 right careful
24 left careful
1 left careful use
11 left careful
6 left jump careful
54 left careful
6 left jump careful
390 left careful
24 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
12 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
60 right careful
15
4 right careful
8 careful
12 jump careful
9 right jump careful
27 right careful
12 left careful
24 right careful
1 right careful throw
47 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
12 left careful
12 right careful
1 right jump careful
35 right careful
24 left careful
12 careful
12 jump careful
9 right jump careful
15 right careful
12 careful
4 right careful
8 careful
12 right careful
21 right jump careful
31 right careful
