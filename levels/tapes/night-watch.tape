# Wins night-watch unseen and with every gem.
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
88 right careful sneak
15 sneak
21 jump careful
15 careful
21 jump careful
3 careful
36 right careful
21 right jump careful
15 right careful
12 careful
6
48 right careful
96 right careful sneak
1 right jump careful sneak
20 right jump careful
459 right careful
21 right jump careful
15 right careful
36 left careful
12 left jump careful
9 jump careful
3 careful
36 right careful
12 careful
12 right careful
12 left careful
12 careful
12 careful sneak
1 down sneak
2 down
9 careful
7 right careful
5 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
12 left careful
12 right careful
15
24 right careful
12 right careful sneak
12 careful sneak
1 careful use sneak
11 careful sneak
276 right careful sneak
9 sneak
12 jump careful
9 right jump careful
3 right careful
12 left careful
21 left jump careful
15 left careful
264 careful
72 right careful
96 right careful sneak
12 careful sneak
36 left careful sneak
12 careful sneak
156 left careful sneak
1 left careful use sneak
11 left careful sneak
3 sneak
6 right careful
18 careful
6 right careful
30 careful
12 careful sneak
36 right careful sneak
12 careful sneak
48 left careful sneak
1 left careful use sneak
11 left careful sneak
15 sneak
1 jump careful
11 careful
12 right careful
12 left careful
12 left jump careful
9 jump careful
3 careful
12 left careful
21 left jump careful
27 left careful
12 right careful
12 left careful
1 left careful use
11 left careful
204 left careful sneak
12 right careful sneak
156 right careful
12
36 right careful
84 right careful sneak
192 careful sneak
60 right careful sneak
96 right careful
12
12 careful sneak
12 right careful sneak
1 right jump careful sneak
15 right jump careful
18 right careful
2 right careful sneak
12 right careful
12 right jump careful
1 right jump careful use
3 right jump careful
18 right careful
38 right careful sneak
12 careful sneak
12 left careful sneak
180 right careful sneak
1 right jump careful sneak
11 right jump careful
9 left jump careful
3 left careful
12 careful
1 jump careful sneak
11 jump careful
9 left jump careful
25 left careful
2 left careful sneak
1 left jump careful sneak
20 left jump careful
20 left careful
7 left careful sneak
15 sneak
6 left careful
18 careful
6 left careful
18 careful
6 left careful
6 careful
12 careful sneak
12 left careful sneak
1 left jump careful sneak
10 left jump careful
1 left careful
12 careful
2 right careful
34 right careful sneak
12 left careful sneak
12 careful sneak
1 careful throw sneak
107 careful sneak
24 left careful sneak
1 left careful throw sneak
179 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
17 right careful
10 right careful sneak
1 right jump careful sneak
20 right jump careful
34 right careful
5 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
5 left careful
7 left careful sneak
9 sneak
60 right careful
15
12 right careful
12 careful
11 jump careful
1 careful
1 careful throw
203 careful
1 careful use
23 careful
12 left careful
9
36 right careful
21 right jump careful
147 right careful
6
12 right careful
24 left careful
9
108 left careful
21 left jump careful
123 left careful
18
24 left careful
12 right careful
12 careful
7 left careful
5 careful
3 down
29 careful
3 down
1 careful
24 left careful
12 careful
12 careful sneak
1 down sneak
2 down
9 careful
24 left careful
132 careful
12 left careful
12 left careful sneak
72 right careful sneak
1 right jump careful sneak
10 right jump careful
49 right careful
12
36 right careful
12 left careful
12 careful
6 right careful
6 careful
3 down
9 careful
24 left careful
12 careful
12 careful sneak
1 down sneak
2 down
9 careful
24 left careful
1 right jump careful
11 right careful
23 careful
1 careful sneak
1 down sneak
2 down
21 careful
38 left careful
10 left careful sneak
12 careful sneak
12 careful
3 down
9 careful
108 left careful
15
90 right careful
20 right jump careful
1 left jump careful
19 left careful
21 left jump careful
39 left careful
21 left jump careful
79 left careful
20 careful
80 right careful
10 right careful sneak
10 left careful sneak
10 left careful
30 right careful
20 left careful
10 right careful
10 careful
7 left careful
3 careful
3 down
25 careful
3 down
27 careful
3 down
9 careful
270 left careful
15
24 left careful
36 left careful sneak
192 careful sneak
24 left careful sneak
165 left careful
