# Wins high-noon unseen and with no takedown.
182 right careful
1 right jump careful
12 right careful
13 left careful
65 careful
39 careful sneak
1 careful throw sneak
116 careful sneak
26 right careful sneak
1 right jump careful sneak
10 right jump careful
119 right careful
21 right jump careful
31 right careful
8
48 right careful
12 careful
12 right careful
12 left careful
36 right careful
12 careful
6 left careful
6 careful
3 down
29 careful
3 down
33 careful
3 down
13 careful
24 right careful
18
36 right careful
12 careful
12 right careful
1 right jump careful
11 right careful
204 left careful
36 right careful
11 right jump careful
1 right careful
24 careful
24 right careful
12 right jump careful
9 left jump careful
3 left careful
24 right careful
21 right jump careful
75 right careful
9
6 right careful
6 careful
12 careful sneak
12 left careful sneak
12 careful sneak
12 right careful sneak
24 left careful sneak
24 right careful sneak
24 careful sneak
48 careful
11 jump careful
13 careful
2 right careful
22 right careful sneak
1 right careful throw sneak
155 right careful sneak
1 right careful throw sneak
131 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
12 left jump careful
9 right jump careful
33 right careful
6 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
24 careful
3 careful sneak
44 careful
48 careful sneak
24 careful
4 careful sneak
12 right careful sneak
24 left careful sneak
12 right careful sneak
32 careful sneak
1 down sneak
2 down
12 careful
9 careful sneak
1 down sneak
2 down
16 careful
17 careful sneak
1 down sneak
2 down
13 careful
6 right careful
6 right careful sneak
72 right careful
12 careful
1 careful use
11 careful
60 left careful
11 left jump careful
25 left careful
12 right careful
12 right jump careful
9 left jump careful
3 left careful
12 careful
12
21 jump careful
87 careful
21 jump careful
27 careful
9
3 down
9 careful
24 left careful
12 right careful
96 right careful sneak
1 right jump careful sneak
20 right jump careful
3 right careful
21 careful
3 careful sneak
72 left careful sneak
48 right careful sneak
24 careful sneak
12 right careful sneak
24 left careful sneak
12 careful sneak
12 careful
5 right careful
7 careful
12 careful sneak
12 right careful sneak
12 careful sneak
8 right careful sneak
16 careful sneak
12 careful
5 left careful
7 careful
5 right careful
7 careful
12 careful sneak
1 careful use sneak
11 careful sneak
12 left careful sneak
1 left jump careful sneak
11 left careful
22 careful
26 careful sneak
12 careful
12 jump careful
4 right jump careful
18 right careful
2 right careful sneak
1 right jump careful sneak
11 right jump careful
9 left jump careful
3 left careful
12 careful
12 right jump careful
9 left jump careful
20 left careful
7 left careful sneak
48 left careful
15
72 right careful
12 left careful
12 right careful
1 right jump careful
11 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 careful
12 careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
32 careful sneak
1 down sneak
2 down
13 careful
12 left jump careful
9 right jump careful
15 right careful
8 careful
24 careful sneak
1 down sneak
2 down
19 careful
14 careful sneak
1 down sneak
2 down
1 careful
96 right careful
12
60 right careful
60 left careful
15
48 left careful
12 careful
1 careful throw
35 careful
12 left careful
12 left careful sneak
1 left jump careful sneak
11 left jump careful
4 jump careful
8 careful
1 careful throw
9 careful
50 careful sneak
48 left careful sneak
24 careful sneak
32 careful
4 careful sneak
12 right careful sneak
84 left careful sneak
12 sneak
180 careful sneak
1 jump careful sneak
15 jump careful
18 careful
98 careful sneak
1 jump careful sneak
11 jump careful
4 left jump careful
18 left careful
2 left careful sneak
12 careful sneak
12 careful
4 right careful
8 careful
12 careful sneak
12 left careful sneak
12 right careful sneak
12 careful sneak
6 left careful sneak
6 careful sneak
12 careful
5 right careful
7 careful
5 left careful
7 careful
12 careful sneak
12 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
3 right careful
9 careful
5 left careful
7 careful
12 careful sneak
48 left careful sneak
1 left jump careful sneak
15 left jump careful
8 left careful
10 careful
2 careful sneak
15 sneak
12 careful sneak
84 left careful sneak
12 right careful sneak
96 left careful sneak
1 left jump careful sneak
15 left jump careful
18 left careful
38 left careful sneak
9 sneak
15 careful sneak
45 right careful sneak
15 left careful sneak
15 right careful sneak
1 right jump careful sneak
14 right jump careful
1 left jump careful
29 left careful
15 careful
15 right careful
16 right jump careful
29 right careful
15 left careful
1 left jump careful
29 left careful
4 careful
11 careful sneak
1 jump careful sneak
14 jump careful
1 left jump careful
18 left careful
26 left careful sneak
1 left jump careful sneak
15 left jump careful
14 left careful
8 right jump careful
7 right careful
11 left careful
19 left careful sneak
23 left careful
7 left careful sneak
15 careful sneak
15 left careful sneak
1 left jump careful sneak
20 left jump careful
69 left careful
15
12 left careful
21 left jump careful
3 left careful
24 careful
12 jump careful
9 left jump careful
27 left careful
21 left jump careful
39 left careful
12 left jump careful
9 jump careful
39 careful
12
13 left careful
13 left jump careful
8 right jump careful
122 right careful
13 left careful
21 left jump careful
31 left careful
13 left jump careful
8 right jump careful
31 right careful
91 left careful
52 left careful sneak
1 left jump careful sneak
20 left jump careful
44 left careful
13 careful
13 left careful
39 right careful
26 left careful
21 left jump careful
44 left careful
21 left jump careful
31 left careful
