# Wins moth-yard unseen and with no takedown.
60 right careful
21 right jump careful
51 right careful
21 right jump careful
147 right careful
132 left careful
12 right careful
1 right careful throw
59 right careful
21 right jump careful
3 right careful
36 careful
108 right careful
18
36 right careful
21 right jump careful
39 right careful
1 right jump careful
11 right careful
1 right careful throw
71 right careful
12 left jump careful
9 right jump careful
39 right careful
21 right jump careful
51 right careful
21 right jump careful
15 right careful
12 careful
24 right careful
6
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
18 left careful
1 left jump careful
17 left careful
9 right careful
108 careful
9 left careful
1 left jump careful
44 left careful
9 right jump careful
12 left jump careful
24 left careful
18 careful
18 left careful
1 left jump careful
17 left careful
9 careful
9 left careful
11 left jump careful
7 left careful
9 careful
18 left careful
9 careful
7 left careful
2 careful
1 careful throw
8 careful
6 left careful
3 careful
1 careful throw
89 careful
18 left careful
21 left jump careful
87 left careful
9
90 left careful
1 left jump careful
59 left careful
21 left jump careful
19 left careful
1 left careful throw
119 left careful
1 left jump careful
9 left careful
10 careful
30 left careful
21 left jump careful
69 left careful
15
80 left careful
10 right careful
1 right careful throw
28 right careful
1 right careful throw
59 right careful
1 right careful throw
20 left careful
1 left careful throw
9 left careful
21 left jump careful
39 left careful
20 careful
100 left careful
21 left jump careful
29 left careful
21 left jump careful
71 left careful
