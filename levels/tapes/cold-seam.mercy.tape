# Wins cold-seam unseen and with no takedown.
144 left careful
21 left jump careful
51 left careful
21 left jump careful
51 left careful
12 left jump careful
4 jump careful
8 careful
36 left careful
12
12 left careful
16 left jump careful
44 left careful
21 left jump careful
39 left careful
12 left jump careful
9 jump careful
3 careful
24 right careful
12 left careful
21 left jump careful
27 left careful
1 left careful use
47 left careful
21 left jump careful
30 left careful
69 left careful sneak
12 left careful
15
72 left careful
12 right careful
12 left careful
12 careful
16 jump careful
8 careful
12 left careful
36 right careful
12 left careful
36 right careful
12 left careful
12 careful
11 jump careful
13 careful
12 left careful
12 right careful
11 right jump careful
1 right careful
24 careful
12 right careful
12 left careful
11 left jump careful
1 left careful
36 right careful
11 right jump careful
1 right careful
12 careful
36 left careful
11 left jump careful
1 left careful
48 right careful
11 right jump careful
13 right careful
12 careful
24 right careful
12
96 right careful
12 right jump careful
1 right jump careful use
3 right jump careful
8 right careful
12 left careful
12 right careful
12 careful
1 careful throw
59 careful
12 right careful
24 right careful sneak
12 left careful sneak
24 careful sneak
36 right careful sneak
1 right careful throw sneak
35 right careful sneak
24 right careful
12 left careful
12 right careful
12 left careful
24 right careful
24 left careful
24 right careful
12 left careful
6
12 careful
12 right careful
12 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
12 left careful
24 careful
12 left careful
12 right careful
12 right careful sneak
1 right careful throw sneak
35 right careful sneak
312 careful sneak
12 right careful sneak
48 left careful sneak
12 careful sneak
12 right careful sneak
24 right careful
30
100 far
1 throw far
120 far
30 right careful
1 right careful throw
14 right careful
1 right jump careful
29 right careful
15 left careful
19
12 careful
12 right careful
24 right careful sneak
12 left careful sneak
228 careful sneak
24 right careful sneak
108 right careful
15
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
306 left careful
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
9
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
