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
90 right careful
18
4 right careful
9 careful
6 right careful
7 careful
1 jump careful
51 careful
34 careful sneak
65 careful
5 careful sneak
1 careful throw sneak
116 careful sneak
104 right careful sneak
13 careful sneak
1 careful use sneak
25 careful sneak
26 right careful sneak
1 right careful throw sneak
155 right careful sneak
1 right jump careful sneak
12 right careful
21 careful
278 careful sneak
65 right careful sneak
4 sneak
36 right careful
36 left careful
18
1 careful throw
13 careful
14 left careful
42 left careful sneak
1 left jump careful sneak
20 left jump careful
17 left careful
4 left careful sneak
1 left jump careful sneak
10 left jump careful
73 left careful
6 left jump careful
50 left careful
21 left jump careful
7 left careful
14 careful
28 left careful
28 left careful sneak
1 left jump careful sneak
33 left careful
8 left careful sneak
28 left careful
21 left jump careful
35 left careful
19
10 careful
1 jump careful
9 careful
60 left careful
21 left jump careful
69 left careful
1 left jump careful
9 left careful
70 careful
40 left careful
1 left jump careful
29 left careful
10 right jump careful
11 left jump careful
19 left careful
10 right jump careful
11 left jump careful
29 left careful
10 right jump careful
11 left jump careful
49 left careful
1 left jump careful
29 left careful
120 right careful
40 left careful
10 careful
10
60 left careful
60 careful
12 jump careful
9 left jump careful
3 left careful
12 right careful
24 left careful
12 careful
5 right careful
7 careful
5 left careful
7 careful
12 jump careful
9 left jump careful
99 left careful
24 careful
6 jump careful
6 careful
182 left careful
