# Wins the-kennel unseen and with every gem.
36 right careful
21 right jump careful
87 right careful
21 right jump careful
27 right careful
21 right jump careful
3 right careful
1 right careful throw
11 right careful
24 left careful
12 right careful
12 right careful sneak
12 careful sneak
12 careful
5 left careful
7 careful
5 right careful
7 careful
12 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
72 right careful
18
48 right careful
21 right jump careful
39 right careful
21 right jump careful
15 right careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
1 right jump careful
11 right careful
12 left careful
36 right careful
21 right jump careful
27 right careful
12 right jump careful
1 right jump careful throw
3 right jump careful
32 right careful
12 right jump careful
9 left jump careful
3 left careful
1 left careful throw
23 left careful
12 careful
12 left careful
12 left jump careful
9 right jump careful
3 right careful
12 careful
24 left careful
12 careful
12 right careful
24 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
27 careful
3 right careful
9 right careful sneak
24 right careful
21 right jump careful
27 right careful
12 careful
12 jump careful
9 right jump careful
51 right careful
6
24 right careful
12 careful
12 right careful
24 left careful
12 right careful
12 right jump careful
4 jump careful
8 careful
12 right careful
24 left careful
13 careful
11 careful sneak
96 left careful sneak
1 left careful use sneak
11 left careful sneak
12 left careful
12 careful
12 left careful
96 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 right careful
11 right jump careful
1 right careful
12 left careful
24 careful
12
12 left careful
11 left jump careful
61 left careful
16 right careful
32 right careful sneak
1 right jump careful sneak
11 right careful
22 left careful
14 left careful sneak
12 careful sneak
12 careful
4 right careful
8 careful
12 careful sneak
1 careful throw sneak
203 careful sneak
12 left careful sneak
120 left careful
6
9 left careful
21 left jump careful
6 left careful
9 careful
9 left careful
21 left jump careful
42 left careful
1 left jump careful
35 left careful
12
7 left careful
5 careful
12 careful sneak
12 left careful sneak
1 left careful throw sneak
11 left careful sneak
6 left careful
1 left jump careful
5 left careful
1 left careful throw
11 left careful
16 careful
44 careful sneak
12 right careful sneak
1 right jump careful sneak
33 right careful
98 right careful sneak
12 left careful sneak
48 left careful
12 left jump careful
4 jump careful
20 careful
16 jump careful
18 careful
2 careful sneak
1 down sneak
2 down
9 careful
1 careful use
11 careful
132 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
3 right careful
1 right jump careful
23 right careful
8 left careful
4 left careful sneak
24 careful sneak
1 careful use sneak
11 careful sneak
1 down sneak
2 down
9 careful
72 left careful
6
84 left careful
1 left careful throw
191 left careful
12 careful
6 right careful
6 careful
1 careful use
11 careful
6 right careful
6 careful
11 jump careful
1 careful
12 right careful
1 right careful throw
95 right careful
6
6 left careful
6 careful
12 careful sneak
12 left careful sneak
348 careful sneak
48 left careful sneak
60 left careful
18
12 right careful
21 right jump careful
27 right careful
12 left careful
12 left jump careful
9 right jump careful
15 right careful
21 right jump careful
3 right careful
12 left jump careful
9 right jump careful
27 right careful
36 left careful
6 left jump careful
6 left careful
1 right jump careful
191 right careful
60 left careful
12 right careful
12 careful
12 careful sneak
1 down sneak
2 down
9 careful
12 right careful
7 careful
5 careful sneak
24 left careful sneak
12 left careful
12 right careful
24 left careful
32 careful
3 down
19 careful
6 careful sneak
1 down sneak
2 down
19 careful
10 careful sneak
1 down sneak
2 down
1 careful
18 left careful
6 left careful sneak
6 sneak
240 right careful
12 right careful sneak
3 sneak
12 careful
12 careful sneak
12 left careful sneak
12 right careful sneak
12 careful sneak
7 right careful sneak
5 careful sneak
12 careful
11 jump careful
13 careful
24 right careful
48 right careful sneak
1 right jump careful sneak
11 right jump careful
9 jump careful
3 careful
12 right careful
15 careful
177 careful sneak
48 right careful sneak
12 right careful
12 right jump careful
9 jump careful
3 careful
27 right careful
9 right careful sneak
12 sneak
1 jump careful
9 careful
10 right careful
30 left careful
10 right careful
1 right careful throw
9 right careful
10 right careful sneak
20 careful sneak
10 right careful sneak
10 left careful sneak
10 right careful sneak
1 right jump careful sneak
20 right jump careful
39 right careful
21 right jump careful
39 right careful
10 left careful
10
12 left careful
12 left jump careful
9 jump careful
27 careful
72 right careful
72 right careful sneak
1 right jump careful sneak
33 right careful
88 right careful sneak
