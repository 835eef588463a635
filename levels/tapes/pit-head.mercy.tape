# Wins pit-head unseen and with no takedown.
264 right careful
6
12 right careful
16 right jump careful
32 right careful
12 right jump careful
9 left jump careful
3 left careful
1 right jump careful
95 right careful
21 right jump careful
51 right careful
12 careful
4 left careful
8 careful
1 careful use
11 careful
3 down
9 careful
12 right careful
16 right jump careful
8 right careful
12 careful
36 right careful
6
72 right careful
1 right careful throw
227 right careful
21 right jump careful
39 right careful
12 right jump careful
9 jump careful
15 careful
12 right careful
12 left careful
12 careful
1 right jump careful
11 right careful
36 left careful
32 careful
3 down
13 careful
24 left careful
18
15 left careful
21 left jump careful
24 left careful
15 careful
15 right careful
15 careful
1 jump careful
14 careful
45 left careful
1 left jump careful
14 left careful
1 left careful use
14 left careful
15 careful
7 left careful
8 careful
1 careful throw
89 careful
6 left careful
9 careful
6 left careful
9 careful
15 careful sneak
30 left careful sneak
1 left careful throw sneak
119 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
45 left careful
15
36 left careful
204 careful
84 left careful
36 left careful sneak
12 careful sneak
12 careful
12 left careful
108 left careful sneak
12 careful sneak
1 careful use sneak
11 careful sneak
1 careful throw sneak
275 careful sneak
12 left careful sneak
12 left careful
11 left jump careful
25 left careful
6
12 careful
12 careful sneak
6 right careful sneak
6 careful sneak
44 careful
24 careful sneak
196 careful
180 careful sneak
12 left careful sneak
48 left careful
15
12 left careful
21 left jump careful
15 left careful
12 left jump careful
9 right jump careful
15 right careful
12 right jump careful
9 left jump careful
15 left careful
24 right careful
12 left careful
12 careful
6 right careful
6 careful
3 down
29 careful
3 down
25 careful
24 right careful
32 careful
3 down
25 careful
6
54 right careful
1 right jump careful
17 right careful
72 careful
72 careful sneak
1 jump careful sneak
20 jump careful
15 careful
1 left jump careful
17 left careful
11 right careful
7 right careful sneak
18 right careful
18 right jump careful
1 right jump careful throw
2 right jump careful
33 right careful
18 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
1 right careful throw
7 right careful
10 right careful sneak
70 right careful
33 right careful sneak
6 right sneak
35 right careful
18 careful
6
12 careful
44 careful sneak
4 careful
12 left careful
12 right careful
16 right jump careful
8 right careful
1 right careful use
18 right careful
5 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 left careful sneak
1 left careful use sneak
11 left careful sneak
1 left jump careful sneak
15 left jump careful
8 left careful
10 right careful
2 right careful sneak
1 right careful throw sneak
35 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
3 careful
21 right jump careful
22 right careful
5 right careful sneak
6 right careful
6 right jump careful
10 left jump careful
2 left careful
22 right careful
2 right careful sneak
6 right careful
21 right jump careful
21 right careful
12 careful
8 right careful
4 right careful sneak
60 right careful
21 right jump careful
75 right careful
12
48 right careful
6 right jump careful
4 right careful
