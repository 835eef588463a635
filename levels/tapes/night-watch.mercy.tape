# Wins night-watch unseen and with no takedown.
144 right careful
21 right jump careful
23 right careful
4 right careful sneak
18 sneak
5 right careful
7 careful
12 careful sneak
24 right careful sneak
1 right jump careful sneak
20 right jump careful
23 right careful
16 right careful sneak
36 right careful
6
21 jump careful
3 careful
36 right careful
12 careful
21 jump careful
3 careful
36 right careful
21 right jump careful
15 right careful
12 careful
15
48 right careful
60 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
6 right careful
6 right jump careful
12 left jump careful
3 right jump careful
9 right careful
12 left careful
12 right careful
4 left careful
8 left careful sneak
32 careful sneak
1 down sneak
2 down
1 careful
24 right careful
21 right jump careful
39 right careful
24 careful
24 left careful
12 left careful sneak
15 sneak
156 right careful
9
4 left careful
8 careful
12 right careful
12 right careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
12 left careful
12 careful
7 right careful
17 careful
6 right careful
18 careful
6 right careful
6 careful
32 careful sneak
24 careful
328 careful sneak
1 careful use sneak
11 careful sneak
12 careful
21 jump careful
171 careful
12 careful sneak
24 left careful sneak
3 sneak
5 right careful
19 careful
5 left careful
175 careful
1 careful use
11 careful
9
5 right careful
7 careful
12 careful sneak
60 left careful sneak
1 left jump careful sneak
11 left careful
22 careful
146 careful sneak
7 left careful sneak
5 careful sneak
12 right careful sneak
1 right careful use sneak
11 right careful sneak
12 left careful sneak
12 right careful sneak
60 careful sneak
24 left careful sneak
216 careful sneak
12 right careful sneak
36 right careful
18
1 jump careful
11 careful
24 right careful
12 careful
12 jump careful
9 left jump careful
87 left careful
12 left jump careful
9 right jump careful
30 right careful
33 right careful sneak
6 right careful
21 right jump careful
39 right careful
6 right careful sneak
144 right careful
9
36 right careful
16 right jump careful
8 right careful
1 right careful use
11 right careful
24 right careful sneak
12 careful sneak
1 careful throw sneak
35 careful sneak
9 right careful sneak
3 careful sneak
12 right careful sneak
1 right jump careful sneak
11 right jump careful
9 left jump careful
17 left careful
10 left careful sneak
1 left jump careful sneak
20 left jump careful
34 left careful
5 left careful sneak
1 left jump careful sneak
20 left jump careful
20 left careful
7 left careful sneak
6 sneak
6 left careful
6 careful
12 careful sneak
48 left careful sneak
1 left careful throw sneak
167 left careful sneak
12 right careful sneak
12 careful sneak
1 jump careful sneak
20 jump careful
3 careful
12 left jump careful
9 right jump careful
38 right careful
1 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
5 left careful
7 left careful sneak
9 sneak
60 right careful
15
1 careful throw
350 careful
13 left careful
1 left careful use
51 left careful
65 right careful
14
36 right careful
21 right jump careful
87 right careful
1 right jump careful
59 right careful
6
12 right careful
12 left careful
6
120 left careful
21 left jump careful
123 left careful
6
18 left careful
1 left jump careful
35 left careful
9 careful
21 jump careful
33 careful
3 down
6 careful
36 right careful
9 careful
9 careful sneak
1 down sneak
2 down
15 careful
1 left jump careful
8 left careful
25 right careful
2 right careful sneak
1 right jump careful sneak
17 right careful
9 careful
18 right careful
9 left jump careful
12 right jump careful
15 right careful
10 careful
16 careful sneak
1 down sneak
2 down
7 careful
9 right careful
9 careful
21 left jump careful
39 left careful
3 left careful sneak
9 careful sneak
1 jump careful sneak
8 careful
21 right jump careful
27 right careful
51 right careful sneak
9 left careful sneak
27 left careful
1 left careful throw
8 left careful
27 left careful sneak
18 careful sneak
9 left careful sneak
9 right careful sneak
9 left careful sneak
9 careful sneak
9 right careful sneak
9 left careful sneak
26 careful sneak
1 down sneak
2 down
16 careful
9 careful sneak
1 down sneak
2 down
16 careful
16 careful sneak
1 down sneak
2 down
16 careful
3 right careful
15 right careful sneak
63 right careful
18
24 right careful
12 careful
5 right careful
7 careful
3 down
29 careful
3 down
13 careful
1 careful throw
203 careful
3 down
21 careful
6
21 jump careful
9 careful
1 right jump careful
134 right careful
1 right jump careful
14 right careful
19 left careful
41 left careful sneak
23 careful sneak
1 down sneak
2 down
19 careful
45 left careful sneak
90 left careful
15 right careful
15
96 left careful
12 left careful sneak
228 right careful sneak
12 left careful sneak
24 left careful
12 careful
12 careful sneak
12 right careful sneak
12 careful sneak
5 left careful sneak
7 careful sneak
12 careful
5 right careful
7 careful
12 right careful
12 right jump careful
4 left jump careful
20 left careful
16 left jump careful
8 left careful
12 careful
16 jump careful
176 careful
48 left careful
24 left careful sneak
1 left jump careful sneak
11 left jump careful
9 jump careful
3 careful
27 right careful
45 right careful sneak
60 left careful sneak
96 left careful
9
7 left careful
13 careful
5 left careful
5 careful
20 careful sneak
1 careful throw sneak
29 careful sneak
10 right careful sneak
1 right jump careful sneak
19 right careful
14 left careful
96 left careful sneak
20 left careful
10 careful
7 left careful
13 careful
10 careful sneak
10 right careful sneak
10 left careful sneak
10 right careful sneak
10 careful sneak
1 jump careful sneak
9 jump careful
11 left jump careful
15 left careful
4 left careful sneak
6 left careful
1 left jump careful
140 left careful
