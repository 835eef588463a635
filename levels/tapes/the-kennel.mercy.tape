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
13 left careful
11 left jump careful
54 left careful
1 left careful throw
12 left careful
13 careful
2 left careful
24 left careful sneak
52 right careful sneak
1 right careful throw sneak
25 right careful sneak
260 careful sneak
26 left careful sneak
130 left careful
6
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
20 left careful
1 left jump careful
59 left careful
10 right careful
10 careful
10 left careful
10 careful
1 careful use
9 careful
3 down
7 careful
10 left careful
10 careful
21 jump careful
339 careful
10 left careful
1 left careful throw
9 left careful
120 careful
10 careful sneak
50 left careful sneak
1 left careful throw sneak
99 left careful sneak
5 sneak
4 right careful
7 careful
11 careful sneak
33 left careful sneak
1 left jump careful sneak
10 left jump careful
15 right careful
7 right careful sneak
1 right jump careful sneak
10 right jump careful
15 right careful
29 right careful sneak
1 right jump careful sneak
10 right jump careful
10 left jump careful
12 left careful
11 right jump careful
7 left jump careful
4 left careful
1 left careful throw
10 left careful
1 right jump careful
10 right careful
1 right careful throw
16 right careful
170 right careful sneak
11 left careful sneak
1 left jump careful sneak
15 left jump careful
39 left careful
11 left jump careful
22 left careful
11 left jump careful
22 left careful
11 left jump careful
22 left careful
11 left jump careful
22 left careful
21 left jump careful
1 left careful
11 right careful
11 left careful
11 careful
1 careful throw
32 careful
21 jump careful
1 careful
1 careful use
10 careful
44 left careful
11 left careful sneak
14 sneak
12 right careful
24 careful
1 careful throw
239 careful
108 left careful
6
12 right careful
21 right jump careful
27 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
21 right jump careful
3 right careful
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
12 right careful
12 left careful
12 left jump careful
9 jump careful
327 careful
3 down
9 careful
21 right jump careful
15 right careful
12 careful
36 left careful
32 careful
3 down
33 careful
3 down
33 careful
3 down
1 careful
12 left careful
12 careful
3
192 right careful
84 right careful sneak
9 sneak
12 right careful
11 right jump careful
1 right careful
96 left careful
72 right careful
12 careful
12 careful sneak
12 left careful sneak
12 right careful sneak
32 right careful
16 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
15 careful
165 careful sneak
1 jump careful sneak
11 jump careful
9 right jump careful
63 right careful
12
9 left careful
9 right careful
27 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
3 right careful sneak
1 right jump careful sneak
33 right careful
2 right careful sneak
1 right jump careful sneak
20 right jump careful
24 right careful
6 left careful
3 left careful sneak
6 sneak
12 right careful
24 left careful
1 left jump careful
11 left careful
24 careful
12 jump careful
9 right jump careful
3 right careful
12 careful
20 right careful
36 right careful sneak
4 right careful
11 right jump careful
15 right careful
22 right careful sneak
144 careful sneak
24 right careful sneak
84 right careful
6 right jump careful
4 right careful
