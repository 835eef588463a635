# Wins rotten-floor unseen and with no takedown.
156 right careful
11 right jump careful
157 right careful
6
156 right careful
12 right jump careful
4 jump careful
8 careful
12 left careful
12 right careful
12 right jump careful
4 left jump careful
8 left careful
1 left careful use
11 left careful
12 left jump careful
4 right jump careful
20 right careful
1 left jump careful
35 left careful
12 right careful
16 right jump careful
32 right careful
12 right careful sneak
1 right jump careful sneak
20 right jump careful
3 right careful
12 careful
21 left jump careful
27 left careful
12 left jump careful
9 right jump careful
51 right careful
21 right jump careful
51 right careful
21 right jump careful
3 right careful
12 careful
36 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
36 right careful
9
60 right careful
12 right jump careful
9 left jump careful
3 left careful
24 right careful
24 careful
7 right careful
5 careful
1 careful throw
95 careful
36 right careful
48 right careful sneak
1 right jump careful sneak
10 right jump careful
15 right careful
34 right careful sneak
6 sneak
12 careful
24 careful sneak
12 right careful sneak
12 careful sneak
240 right careful sneak
12 careful sneak
1 jump careful sneak
20 jump careful
3 careful
1 right jump careful
31 right careful
16 right careful sneak
12 left careful sneak
15 careful sneak
9 careful
12 left careful
12 careful
7 right jump careful
5 right careful
36 left careful
48 careful
24 left careful
36 careful
36 left careful
9
48 left careful
21 left jump careful
39 left careful
21 left jump careful
15 left careful
12 right careful
12 left careful
12
12 jump careful
9 right jump careful
3 right careful
12 left careful
168 careful
1 jump careful
59 careful
12 left careful
21 left jump careful
3 left careful
36 right careful
21 right jump careful
3 right careful
36 left careful
24 right careful
12 left careful
21 left jump careful
39 left careful
18
4 left careful
32 careful
12 right careful
36 left careful
1 left jump careful
59 left careful
6
132 left careful
18
72 left careful
12 left careful sneak
6 sneak
40 left
100
36 left careful
12 careful
1 careful use
11 careful
96 left careful
19
12 right careful
21 right jump careful
15 right careful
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
6
80 right careful
21 right jump careful
59 right careful
1 right jump careful
149 right careful
5
36 right careful
21 right jump careful
15 right careful
12 left careful
24 right careful
12
5 right careful
7 careful
5 left careful
7 careful
36 left careful
24 careful
12 left careful
24 right careful
24 left careful
24 right careful
21 right jump careful
27 right careful
12 left careful
12
21 jump careful
99 careful
12 jump careful
9 right jump careful
15 right careful
15 left careful
9 left careful sneak
12 right careful sneak
12 left careful sneak
24 careful sneak
24 right careful sneak
180 careful sneak
12 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
3 careful
60 right careful
12
84 right careful
3 right jump careful
