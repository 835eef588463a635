# Wins chimney-rock unseen and with no takedown.
204 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
39 right careful
12
60 right careful
12 right jump careful
9 left jump careful
27 left careful
12 right jump careful
9 left jump careful
15 left careful
12 careful
21 right jump careful
159 right careful
12 left careful
12 careful
12 left careful
21 left jump careful
3 left careful
1 right jump careful
11 right careful
24 left careful
12 right jump careful
9 left jump careful
39 left careful
18
11 jump careful
1 careful
24 left careful
11 left jump careful
13 left careful
12 careful
4 right careful
8 careful
12 right careful
48 left careful
11 left jump careful
13 left careful
12 careful
12 careful sneak
1 jump careful sneak
10 jump careful
13 careful
2 left careful
10 left careful sneak
12 careful sneak
32 careful
148 careful sneak
12 left careful sneak
36 left careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
27 right careful
12
36 right careful
1 right careful throw
275 right careful
21 right jump careful
27 right careful
12 left careful
48 careful
12 careful sneak
12 right careful sneak
1 right jump careful sneak
20 right jump careful
39 right careful
21 right jump careful
27 right careful
21 left jump careful
15 left careful
12 right jump careful
9 left jump careful
63 left careful
12 right jump careful
9 left jump careful
39 left careful
18
12 jump careful
9 left jump careful
27 left careful
12 careful
21 jump careful
15 careful
9 left jump careful
39 left careful
12 left careful sneak
1 left jump careful sneak
5 left jump careful
11 left careful
7 left careful sneak
12 left careful
6 left jump careful
30 left careful
12 careful
24 left careful
12 careful
3 left careful
9 careful
1 careful use
11 careful
5 right careful
7 careful
12 right careful
12 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
15 left jump careful
57 left careful
17 right jump careful
67 right careful
6 right jump careful
30 right careful
6 right jump careful
18 right careful
12 left careful
15
12 right careful
12 right jump careful
9 left jump careful
3 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
87 left careful
21 left jump careful
39 left careful
15
12 left careful
24 right careful
9
24 right careful
21 right jump careful
87 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
21 right jump careful
3 right careful
12 left careful
36 careful
48 left careful
12 right jump careful
9 left jump careful
39 left careful
9
36 right careful
12 careful
21 jump careful
39 careful
24 left careful
1 right jump careful
35 right careful
24 careful
1 left jump careful
47 left careful
21 left jump careful
51 left careful
21 left jump careful
3 left careful
24 careful
3 left careful
9 left careful sneak
36 left careful
12
30 right careful
1 right jump careful
14 right careful
15 left careful
1 left careful throw
29 left careful
11 left jump careful
4 left careful
15 careful
120 right careful
1 left jump careful
14 left careful
26 right careful
64 right careful sneak
120 right careful
15
24 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
11 right jump careful
13 right careful
24 left careful
12 careful
84 left careful
18
30 left careful
60
12 left
70
6 left careful
4 careful
10 left careful
10 left careful sneak
20 right careful sneak
10 left careful sneak
10 right careful sneak
10 careful sneak
1 careful throw sneak
199 careful sneak
30 left careful sneak
1 left jump careful sneak
28 left careful
1 left careful sneak
180 left careful
3 left jump careful
