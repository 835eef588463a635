# Wins moth-yard unseen and with no takedown.
60 right careful
21 right jump careful
51 right careful
21 right jump careful
255 right careful
12
48 right careful
21 right jump careful
39 right careful
21 right jump careful
3 right careful
48 careful
24 right careful
12 careful
12 jump careful
9 right jump careful
63 right careful
21 right jump careful
39 right careful
15
12 left careful
12 left jump careful
9 right jump careful
3 right careful
12 careful
12 jump careful
9 left jump careful
27 left careful
21 left jump careful
27 left careful
6
12 left careful
21 left jump careful
39 left careful
12 careful
1 careful use
11 careful
36 right careful
21 right jump careful
39 right careful
21 right jump careful
87 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
48 right careful
6
48 right careful
12 right jump careful
9 left jump careful
231 left careful
168 right careful
21 right jump careful
39 right careful
12 right careful sneak
15 sneak
12 left careful
24 right careful
12 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
36 left careful
12 right careful
24 right careful sneak
24 careful sneak
56 careful
4 careful sneak
36 left careful sneak
3 sneak
1 careful throw
159 careful
5 right careful
15 careful
6 right careful
4 careful
20 right careful
40 careful
40 careful sneak
10 right careful sneak
10 left careful sneak
1 left careful throw sneak
9 left careful sneak
1 left jump careful sneak
9 left careful
2 right jump careful
8 right careful
7 careful
33 careful sneak
50 careful
5 right careful
15 careful
6 right careful
14 careful
6 right careful
14 careful
6 right careful
14 careful
6 right careful
14 careful
6 right careful
4 careful
30 right careful
21 right jump careful
29 right careful
21 right jump careful
19 right careful
10 left careful
5
48 right careful
12
9 right careful
1 right careful throw
8 right careful
1 right jump careful
17 right careful
18 left careful
9 right careful
1 right jump careful
215 right careful
6
24 right careful
36 left careful
615
36 left careful
9
7 right careful
11 careful
252 careful sneak
1 careful throw sneak
107 careful sneak
36 left careful sneak
1 left jump careful sneak
33 left careful
38 left careful sneak
1 left jump careful sneak
33 left careful
2 left careful sneak
36 left careful
12
12 jump careful
9 left jump careful
27 left careful
21 left jump careful
51 left careful
15
24 left careful
21 left jump careful
63 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
39 left careful
12 right jump careful
9 left jump careful
123 left careful
21 left jump careful
75 left careful
12 careful
24 left careful
18
90 left careful
1 left jump careful
44 left careful
21 left jump careful
54 left careful
1 left jump careful
44 left careful
1 left jump careful
74 left careful
15 careful
15
36 left careful
21 left jump careful
3 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
27 left careful
12 right jump careful
9 left jump careful
39 left careful
1 left jump careful
35 left careful
21 left jump careful
27 left careful
48 right careful
21 left jump careful
39 left careful
21 left jump careful
80 left careful
