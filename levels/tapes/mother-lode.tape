# Wins mother-lode unseen and with every gem.
100 left careful
5
456 careful
12 jump careful
9 left jump careful
39 left careful
21 left jump careful
39 left careful
21 left jump careful
39 left careful
12 right careful
120 left careful
12
36 left careful
12 careful
5 right careful
7 careful
12 left careful
12 right careful
12 left careful
12 careful
12 right careful
12 right jump careful
4 left jump careful
8 left careful
12 careful
24 right careful
1 right careful throw
23 right careful
1 left jump careful
35 left careful
12 right careful
16 right jump careful
80 right careful
12 left careful
12 careful
1 careful use
11 careful
72 right careful
11 right jump careful
13 right careful
24 careful
6
12 jump careful
9 right jump careful
3 right careful
12 left careful
15 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
147 right careful
12
12 right careful
12 right jump careful
9 left jump careful
15 left careful
21 right jump careful
15 right careful
12 left careful
12 careful
21 jump careful
3 careful
12 left careful
6
90 right careful
1 right jump careful
59 right careful
1 right jump careful
49 right careful
1 right jump careful
9 right careful
10 left careful
10 careful
10 left careful
10 right careful
10 careful
10 right careful
10 left careful
20 right careful
10 careful
10 right careful
10 left careful
10 right careful
1 right jump careful
59 right careful
1 right jump careful
29 right careful
10 careful
10
24 right careful
1 right jump careful
11 right careful
12 careful
24 right careful
12 left careful
48 right careful
12 left careful
12 careful
5 left careful
7 careful
3 down
29 careful
3 down
33 careful
3 down
25 careful
6
84 left careful
24 left careful sneak
12 right careful sneak
12 left careful sneak
12 left careful
12 careful
12 left careful
96 left careful sneak
1 left careful throw sneak
47 left careful sneak
12 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
33 right careful sneak
12 left careful sneak
1 left careful throw sneak
11 left careful sneak
12 right careful sneak
12 careful sneak
12 left careful sneak
12 left careful
12 careful
8 left careful
4 careful
12 left careful
12 careful
12 careful sneak
12 left careful sneak
12 careful sneak
24 careful
1 careful use
32 careful
1 careful use
2 careful
168 left careful
18
12 left careful
12 right careful
12 left careful
21 left jump careful
3 left careful
12 right careful
12 left careful
36 right careful
32 careful
3 down
13 careful
24 right careful
18
72 right careful
12 careful
20 right careful
16 careful
24 right careful
12 careful
20 right careful
4 careful
24 right careful
12 careful
12 right careful
2 right jump careful
9 jump careful
25 careful
3 down
21 careful
12
12 jump careful
9 right jump careful
15 right careful
21 right jump careful
15 right careful
1 right careful use
11 right careful
72 left careful
12 left careful sneak
12 sneak
36 left careful
12 careful
7 right careful
5 careful
3 down
21 careful
6
108 right careful
12 right careful sneak
15 sneak
6 jump careful
318 careful
6 jump careful
11 careful
7 careful sneak
24 right careful sneak
132 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
120 right careful
12
12 jump careful
9 right jump careful
52 right careful
11 right careful sneak
1 right jump careful sneak
20 right jump careful
20 right careful
7 right careful sneak
18 sneak
36 right careful
36 left careful
18
36 left careful
12 left careful sneak
12 careful sneak
12 careful
3 down
29 careful
3 down
13 careful
15
132 left careful
12 left careful sneak
6 sneak
6 left careful
6 careful
12 careful sneak
36 left careful sneak
1 left jump careful sneak
10 left jump careful
27 left careful
10 left careful sneak
60 left careful
12
12 right careful
12 careful
21 jump careful
3 careful
1 left jump careful
11 left careful
48 right careful
12 right jump careful
9 left jump careful
27 left careful
21 left jump careful
63 left careful
15
12 left careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
27 right careful
12
10 left careful
10 left jump careful
11 right jump careful
9 right careful
10 left jump careful
11 right jump careful
29 right careful
21 right jump careful
69 right careful
1 right jump careful
39 right careful
1 right jump careful
79 right careful
21 right jump careful
39 right careful
1 right jump careful
29 right careful
10 careful
5
108 right careful
1 left careful
