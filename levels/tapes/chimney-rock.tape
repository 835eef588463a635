# Wins chimney-rock unseen and with every gem.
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
48 right careful
1 right jump careful
35 right careful
12 left jump careful
9 right jump careful
51 right careful
12 left jump careful
9 right jump careful
39 right careful
2 right jump careful
10 right careful
12 left careful
12 careful
12 right careful
24 left careful
21 left jump careful
27 left careful
12 right jump careful
9 left jump careful
22 left careful
5 left careful sneak
12 left careful
9
24 left careful
48 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
3 right careful
12 left jump careful
2 right jump careful
41 right careful
17 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
14 left careful
10 left careful sneak
48 left careful
11 left jump careful
13 left careful
12 careful
12 careful sneak
6 right careful sneak
6 careful sneak
32 careful
4 careful sneak
60 right careful sneak
120 careful sneak
1 jump careful sneak
10 jump careful
13 careful
2 left careful
10 left careful sneak
96 left careful
12 careful
7 left careful
5 careful
12 right careful
21 right jump careful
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
9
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
15 left careful
21 left jump careful
75 left careful
6 left jump careful
18 left careful
12 careful
24 left careful
1 left careful use
11 left careful
12 careful
12 right careful
12 right careful sneak
1 right jump careful sneak
20 right jump careful
3 right careful
1 left jump careful
35 left careful
7 right jump careful
77 right careful
6 right jump careful
30 right careful
6 right jump careful
18 right careful
12 left careful
9
12 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
15 right careful
21 left jump careful
3 left careful
48 right careful
12 left jump careful
9 right jump careful
15 right careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
27 right careful
24 left careful
12 right jump careful
9 left jump careful
15 left careful
12 right jump careful
9 left jump careful
51 left careful
12 right jump careful
9 left jump careful
27 left careful
21 left jump careful
63 left careful
21 left jump careful
51 left careful
12 careful
21 jump careful
3 careful
24 left careful
18
24 left careful
24 right careful
12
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
10 careful
10 left careful
20 right careful
10 left careful
1 left jump careful
19 left careful
10 right careful
10 left careful
10 right careful
1 right careful throw
9 right careful
11 careful
9 careful sneak
1 careful throw sneak
9 careful sneak
10 right careful sneak
10 left careful sneak
10 right careful sneak
10 left careful sneak
10 right careful sneak
1 right jump careful sneak
9 right careful
1 right careful use
18 right careful
1 right careful sneak
120 right careful
5
24 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 right careful
11 right jump careful
1 right careful
228 left careful
9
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
