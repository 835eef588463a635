# Wins the-kennel unseen and with no takedown.
30 right careful
21 right jump careful
84 right careful
21 right jump careful
39 right careful
1 right jump careful
29 right careful
15 careful
15 careful sneak
1 careful throw sneak
134 careful sneak
60 right careful sneak
1 right careful throw sneak
119 right careful sneak
15 sneak
3 right careful
17 careful
6 right careful
4 careful
10 careful sneak
20 right careful sneak
1 right jump careful sneak
89 right careful
350 careful
1 jump careful
9 careful
10 right careful
10 left careful
20 right careful
21 right jump careful
29 right careful
1 right jump careful
69 right careful
1 right jump careful
49 right careful
21 right jump careful
39 right careful
1 right jump careful
69 right careful
5
5 right careful
7 careful
16 jump careful
8 careful
12 right careful
1 right jump careful
23 right careful
12 careful
24 right careful
12 careful
12 right careful
12 careful
12 right careful
12 left careful
12 left careful sneak
12 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
14 careful
10 careful sneak
12 right careful sneak
12 left careful sneak
12 careful sneak
1 jump careful sneak
10 jump careful
1 careful
12 right careful
15 careful
9 careful sneak
3 sneak
12 left careful
11 left jump careful
61 left careful
16 right careful
20 right careful sneak
96 careful sneak
1 careful throw sneak
167 careful sneak
24 left careful sneak
120 left careful
12
12 left careful
21 left jump careful
15 left careful
12 careful
24 left careful
21 left jump careful
15 left careful
1 left careful use
35 left careful
12 right careful
21 right jump careful
51 right careful
21 right jump careful
3 right careful
12 left careful
12 right careful
12 left careful
21 left jump careful
15 left careful
12 careful
12 jump careful
4 left jump careful
32 left careful
16 left jump careful
20 left careful
18
24 left careful
16 left jump careful
44 left careful
12 careful
4 right careful
8 careful
1 careful use
11 careful
6 right careful
6 careful
16 jump careful
56 careful
12 left careful
11 left jump careful
1 left careful
12 careful
15 left careful
29 left careful sneak
28 left careful
18
50 left careful
1 left careful throw
199 left careful
20 right careful
28 right careful sneak
2 right careful
10 careful
1 careful use
9 careful
4 left careful
16 careful
10 careful sneak
10 left careful sneak
15 sneak
96 left careful
9
12 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
27 right careful
36 left careful
6 left jump careful
18 left careful
12 careful
6 jump careful
6 careful
12 left careful
12 right careful
24 left careful
24 right careful
12 careful
7 left careful
5 careful
3 down
9 careful
24 left careful
12 careful
6 right careful
6 careful
3 down
9 careful
12 left careful
12 careful
6 right careful
6 careful
3 down
9 careful
12 left careful
2 left jump careful
10 left careful
12 careful
3
192 right careful
84 right careful sneak
9 sneak
6 right careful
18 careful
6 right careful
6 careful
12 careful sneak
24 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
12 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
3 careful
1 right jump careful
11 right careful
12 left careful
9 right jump careful
18 right careful
9 right careful sneak
12 right careful
16 right jump careful
32 right careful
12 left careful
12 right careful
12 careful
5 left careful
67 careful
12 careful sneak
1 jump careful sneak
15 jump careful
18 careful
2 careful sneak
1 down sneak
2 down
21 careful
9
5 right careful
7 careful
21 jump careful
291 careful
12 jump careful
9 left jump careful
15 left careful
1 left careful use
11 left careful
36 right careful
12 right careful sneak
132 careful sneak
72 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
15 careful
9 careful sneak
6 sneak
12 right careful
16 right jump careful
8 right careful
1 left jump careful
35 left careful
1 left jump careful sneak
20 left jump careful
20 left careful
67 left careful sneak
12 right careful sneak
60 right careful
16 right jump careful
56 right careful
24 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
12 careful
2 right careful
10 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
14 careful
214 careful sneak
12 right careful sneak
1 right jump careful sneak
10 right jump careful
83 right careful
