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
12 careful
1 careful throw
167 careful
5 right careful
19 careful
12 careful sneak
24 right careful sneak
72 right careful
21 right jump careful
27 right careful
21 right jump careful
15 right careful
12 left careful
12
48 right careful
12
1 jump careful
104 careful
7 right careful
8 careful
21 jump careful
84 careful
15 right careful
1 right careful throw
164 right careful
1 right jump careful
14 right careful
30 left careful
1 left careful throw
14 left careful
28 right careful
3 right
194 right careful
15
24 right careful
36 left careful
15
72 left careful
11 left jump careful
25 left careful
21 left jump careful
75 left careful
21 left jump careful
27 left careful
21 left jump careful
51 left careful
6
11 left careful
1 left careful throw
30 left careful
1 left careful throw
177 left careful
21 left jump careful
12 left careful
11 careful
110 left careful
11 careful
22 left careful
21 left jump careful
89 left careful
8
96 left careful
21 left jump careful
39 left careful
21 left jump careful
3 left careful
24 careful
24 left careful
16 left jump careful
32 left careful
21 left jump careful
63 left careful
15
72 left careful
48 careful
12 right careful
1 right careful throw
227 right careful
132 left careful
12 careful
7 left careful
17 careful
1 careful throw
23 careful
12 left careful
12 right careful
24 left careful
21 left jump careful
39 left careful
21 left jump careful
39 left careful
21 left jump careful
71 left careful
