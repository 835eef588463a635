# Wins mother-lode unseen and with no takedown.
12 right careful
12 right jump careful
9 left jump careful
15 left careful
216 right careful
60 left careful
12 right careful
12 careful
36 right careful
12 left careful
16 left jump careful
20 left careful
12 left jump careful
9 jump careful
47 careful
3 down
33 careful
3 down
1 careful
120 right careful
72 left careful
21 left jump careful
15 left careful
12 careful
12 left careful
18
84 left careful
6
24 left careful
24 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
15 left careful
12 left careful sneak
12 right careful sneak
12 left careful sneak
6 left careful
11 left jump careful
7 left careful
12 careful
1 careful throw
44 careful
1 careful throw
2 careful
36 left careful
1 left careful use
11 left careful sneak
36 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
12 right careful sneak
12 left careful sneak
12 right careful sneak
6 right careful
11 right jump careful
19 right careful
7 left careful
5 left careful sneak
12 sneak
12 left careful
12 right careful
36 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
99 right careful
15
36 right careful
21 right jump careful
3 right careful
24 careful
12 right careful
9
12 left careful
12 right careful
11 right jump careful
15 right careful
34 right careful sneak
12 careful sneak
180 careful
12 careful sneak
24 right careful sneak
84 right careful
1 right jump careful
33 right careful
34 right careful sneak
4 right careful
12 careful
5 left careful
151 careful
300 careful sneak
12 right careful sneak
1 right careful use sneak
11 right careful sneak
24 left careful sneak
12 left careful
9
4 left careful
8 careful
12 left careful
12 careful
4 left careful
8 careful
24 right careful
12 careful
336 careful sneak
1 jump careful sneak
35 careful
3 left careful
9 careful
12 jump careful
9 left jump careful
63 left careful
48 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
36 left careful
9
6 left careful
6 careful
11 jump careful
265 careful
5 right careful
7 careful
12 right careful
12 right careful sneak
12 left careful sneak
1 left jump careful sneak
10 left jump careful
1 left careful
14 careful
46 careful sneak
1 jump careful sneak
10 jump careful
13 careful
2 left careful
22 left careful sneak
1 left jump careful sneak
20 left jump careful
3 left careful
12 right careful
24 left careful
12 careful sneak
7 right careful sneak
5 careful sneak
1 down sneak
2 down
9 careful
10 right careful
2 right careful sneak
24 right careful
12
60 right careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
11 right jump careful
25 right careful
12 left careful
12 left jump careful
9 right jump careful
3 right careful
12 left careful
12 right careful
12 careful
4 left careful
8 careful
3 down
9 careful
48 left careful
12 right careful
12 careful
5 left careful
7 careful
3 down
21 careful
12
5 right careful
7 careful
21 jump careful
27 careful
24 left careful
21 left jump careful
3 left careful
1 right jump careful
11 right careful
12 careful
1 careful throw
35 careful
3 down
177 careful
120 right careful
12
12 left careful
60 right careful
6 right jump careful
11 right careful
7 right careful sneak
9 sneak
6 jump careful
11 careful
7 careful sneak
12 left careful sneak
60 careful sneak
12 left careful sneak
216 careful sneak
12 right careful sneak
1 right jump careful sneak
5 right jump careful
11 right careful
7 right careful sneak
48 right careful
12
12 right careful
21 right jump careful
27 right careful
10 careful
2 careful sneak
1 jump careful sneak
11 jump careful
9 right jump careful
20 right careful
7 right careful sneak
15 sneak
36 right careful
36 left careful
18
12 left careful
21 left jump careful
15 left careful
12 right careful
12 careful
12 left careful
12 right careful
12 right careful sneak
24 left careful sneak
12 right careful sneak
24 left careful sneak
24 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
3 down
29 careful
3 down
13 careful
9
60 left careful
6 left jump careful
6 left careful
12 right careful
6
5 left careful
7 careful
12 careful sneak
1 jump careful sneak
5 jump careful
6 careful
5 left careful
7 left careful sneak
24 right careful sneak
12 left careful sneak
1 left jump careful sneak
5 left jump careful
6 left careful
5 right careful
7 right careful sneak
1 right jump careful sneak
5 right jump careful
6 right careful
5 left careful
7 left careful sneak
180 careful sneak
1 jump careful sneak
5 jump careful
6 careful
5 left careful
7 left careful sneak
12 right careful sneak
1 right jump careful sneak
5 right jump careful
6 right careful
5 left careful
7 left careful sneak
1 left jump careful sneak
5 left jump careful
66 left careful
6
9 careful
9 careful sneak
45 left careful sneak
1 left careful throw sneak
143 left careful sneak
1 left careful throw sneak
26 left careful sneak
9 right careful sneak
9 careful sneak
9 left careful sneak
9 right careful sneak
9 left careful sneak
1 left jump careful sneak
10 left jump careful
16 left careful
6 left jump careful
11 left careful
10 left careful sneak
12 sneak
12 careful
12 careful sneak
12 right careful sneak
24 left careful sneak
12 right careful sneak
12 careful sneak
5 left careful sneak
7 careful sneak
12 right careful sneak
12 left careful sneak
24 careful sneak
12 right careful sneak
24 left careful sneak
24 right careful sneak
12 careful sneak
12 careful
4 left careful
32 careful
12 careful sneak
12 right careful sneak
12 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
15 right careful
12 left jump careful
3 right jump careful
15 right careful
6 right careful sneak
24 right careful
12 right jump careful
9 left jump careful
27 left careful
21 left jump careful
63 left careful
12
12 left careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
27 right careful
12
10 left careful
10 left jump careful
11 right jump careful
9 right careful
10 left jump careful
11 right jump careful
29 right careful
21 right jump careful
69 right careful
1 right jump careful
59 right careful
1 right jump careful
29 right careful
200 careful
30 right careful
1 right jump careful
59 right careful
1 right jump careful
29 right careful
10 careful
15
144 left careful
1 left jump careful
44 left careful
1 left jump careful
8 left careful
9 right careful
9 left careful
9 right careful
9 left careful
1 left jump careful
8 left careful
9 careful
54 left careful
1 left jump careful
62 left careful
1 left jump careful
89 left careful
9 careful
9 right careful
9 left careful
9 careful
9 left careful
9 careful
1 jump careful
8 careful
9 right careful
26 careful
3 down
33 careful
1 down
2 left down
7 left careful
9 right careful
9 left careful
234 right careful
9 careful
9 left careful
1 left jump careful
8 left careful
18 right careful
9 left careful
9 careful
5 right careful
4 careful
3 down
6 careful
36 right careful
9 careful
1 careful use
8 careful
18 left careful
9 left jump careful
12 right jump careful
24 right careful
21 right jump careful
60 right careful
36 right careful sneak
1 right careful throw sneak
26 right careful sneak
1 right jump careful sneak
20 right jump careful
6 right careful
9 left careful
15 right careful
3 right careful sneak
1 right jump careful sneak
33 right careful
11 right careful sneak
63 right careful
18 right careful sneak
1 right careful throw sneak
125 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
3 right careful sneak
90 right careful
18 careful
9 right careful
18 left careful
9 right careful
225 careful
1 jump careful
8 careful
27 right careful
9 left jump careful
9 jump careful
3 right jump careful
24 right careful
9 left jump careful
12 right jump careful
6 right careful
9 careful
9 right careful
21 right jump careful
8 right careful
