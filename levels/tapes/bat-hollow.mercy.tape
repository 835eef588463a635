# Wins bat-hollow unseen and with no takedown.
170 right careful
1 right jump careful
19 right careful
10 left careful
10 right careful
10 careful
4 right careful
16 careful
30 right careful
10 left careful
10 right careful
20 left careful
10 right careful
10 left careful
10 right careful
20 right jump careful
1 left jump careful
9 left careful
110 right careful
15
12 right careful
21 right jump careful
51 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
39 right careful
16 right jump careful
44 right careful
21 right jump careful
15 right careful
24 left careful
12 left jump careful
9 right jump careful
39 right careful
12
36 right careful
1 right jump careful
53 right careful
9 careful
27 right careful
1 right jump careful
26 right careful
9 left careful
117 careful
1 jump careful
8 careful
9 right careful
9 careful
9 right careful
27 careful
81 right careful
9 left careful
18
20 right careful
10 careful
4 right careful
6 careful
10 careful sneak
10 left careful sneak
20 right careful sneak
10 left careful sneak
10 careful sneak
40 careful
48 careful sneak
62 careful
1 careful throw
179 careful
10 careful sneak
10 left careful sneak
10 left careful
1 left jump careful
89 left careful
10 careful
10 left careful
1 left careful use
9 left careful
10 careful
6 right careful
4 careful
1 jump careful
9 careful
24 right careful
6 right careful sneak
1 right jump careful sneak
19 right careful
10 left careful
4 right careful
6 right careful sneak
10 left careful sneak
10 right careful sneak
10 left careful sneak
1 left careful throw sneak
9 left careful sneak
10 right careful sneak
10 careful sneak
10 careful
6 right careful
14 careful
6 right careful
4 careful
10 careful sneak
10 right careful sneak
120 right careful
10
24 right careful
36 left careful
15
18 left careful
1 left jump careful
8 left careful
9 right careful
20 left jump careful
7 left careful
135 careful
45 left careful
3 left jump careful
15 left careful
6 left jump careful
102 left careful
9 left careful sneak
1 left jump careful sneak
26 left careful
7 careful
47 careful sneak
36 right careful sneak
1 right jump careful sneak
8 right careful
25 left careful
2 left careful sneak
45 left careful
21 left jump careful
42 left careful
6
50 left careful
1 left jump careful
19 left careful
40 careful
1 jump careful
9 careful
90 left careful
10 left jump careful
10 jump careful
1 left jump careful
9 left careful
10 careful
20 left careful
21 left jump careful
9 left careful
10 right jump careful
11 left jump careful
19 left careful
10 right jump careful
11 left jump careful
49 left careful
1 left jump careful
29 left careful
20 right careful
40 left careful
10 careful
15
21 jump careful
207 careful
48 left careful
1 left jump careful
11 left careful
12 careful
12 left careful
21 left jump careful
75 left careful
6 left jump careful
6 left careful
12 careful
6 jump careful
6 careful
12 left careful
12 careful
12 left careful
21 left jump careful
149 left careful
