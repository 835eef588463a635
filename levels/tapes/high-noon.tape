# Wins high-noon unseen and with every gem.
192 right careful
12 left careful
12 careful
8 right careful
4 careful
12 careful sneak
1 careful throw sneak
263 careful sneak
12 careful
21 jump careful
3 careful
24 right careful
12 left jump careful
1 left jump careful throw
8 left jump careful
3 left careful
48 right careful
21 right jump careful
39 right careful
12 left careful
21 left jump careful
27 left careful
216 careful
1 jump careful
11 careful
108 right careful
1 right jump careful
11 right careful
12 left careful
32 careful
3 down
433 careful
5 right careful
7 careful
12 left careful
48 left careful sneak
276 careful sneak
12 left careful sneak
36 right careful sneak
36 right careful
21 right jump careful
39 right careful
9
60 right careful
12 left careful
12 careful
12 right careful
12 careful
21 jump careful
39 careful
6 left careful
6 careful
3 down
29 careful
3 down
33 careful
3 down
13 careful
24 right careful
12
12 careful
60 right careful
96 left careful
96 right careful
60 careful
1 jump careful
11 careful
12 left careful
24 right careful
24 careful
12 jump careful
9 left jump careful
123 left careful
96 right careful
12 careful
7 left careful
5 careful
1 jump careful
11 careful
240 left careful
12 careful
6 right careful
6 careful
84 right careful
21 right jump careful
87 right careful
12
24 careful
44 careful sneak
40 careful
1 careful use
11 careful
168 right careful
12 left careful
12 careful
6 right careful
6 careful
1 careful use
11 careful
60 left careful
11 left jump careful
13 left careful
12 careful
21 jump careful
15 careful
12
21 jump careful
27 careful
21 jump careful
27 careful
9
10 left careful
10 right careful
16 right jump careful
4 right careful
20 careful
1 careful throw
28 careful
1 careful throw
80 careful
1 jump careful
9 careful
1 careful use
9 careful
10 left careful
10 right careful
21 right jump careful
19 right careful
10 left jump careful
11 right jump careful
59 right careful
130 left careful
5
84 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 careful
12 left careful
12 right careful
12 left careful
12 careful
7 right careful
5 careful
3 down
29 careful
3 down
1 careful
96 right careful
15
12 right careful
12 careful
48 right careful
60 left careful
18
48 right careful
24 left careful
12 right careful
48 left careful
36 left careful sneak
1 left jump careful sneak
15 left jump careful
8 left careful
1 left careful use
9 left careful
2 left careful sneak
72 left careful
9
72 left careful
18
18 left careful
1 left jump careful
17 left careful
16 right careful
29 right careful sneak
45 careful sneak
9 right careful sneak
9 left careful sneak
9 right careful sneak
27 careful sneak
1 jump careful sneak
33 careful
11 careful sneak
9 left careful sneak
9 right careful sneak
9 left careful sneak
9 careful sneak
36 careful
1 careful use
8 careful
4 left careful
14 careful
6 left careful
3 careful
9 left careful
1 left careful use
44 left careful
1 left jump careful
26 left careful
9 careful
12
6 left careful
6 careful
12 careful sneak
1 careful throw sneak
47 careful sneak
1 careful use sneak
23 careful sneak
96 left careful sneak
1 left jump careful sneak
15 left jump careful
8 left careful
30 careful
6 careful sneak
12 left careful sneak
1 left jump careful sneak
5 left jump careful
11 left careful
7 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
36 left careful
6
12 left careful
21 left jump careful
3 left careful
24 careful
12 jump careful
9 left jump careful
27 left careful
21 left jump careful
51 left careful
15
24 left careful
36 left careful sneak
1 left jump careful sneak
20 left jump careful
27 left careful
1 left careful use
4 left careful
7 left careful sneak
12 left careful
21 left jump careful
15 left careful
24 careful
12 left careful
21 left jump careful
27 left careful
12 careful
12 jump careful
9 left jump careful
63 left careful
1 right careful
