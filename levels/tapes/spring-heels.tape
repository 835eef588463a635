# Wins spring-heels unseen and with every gem.
60 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
63 right careful
21 right jump careful
63 right careful
12 careful
36 right careful
12 left careful
108 right careful
6
110 right careful
54 right careful sneak
40 right careful
72 left careful
12 right careful
12
24 left careful
21 left jump careful
27 left careful
12 right jump careful
9 jump careful
3 careful
72 left careful
21 right jump careful
3 right careful
24 left careful
12 right careful
60 left careful
12
24 left careful
12 careful
1 careful throw
56 careful
1 careful throw
242 careful
12 left careful
24 left careful sneak
12 careful sneak
24 left careful sneak
1 left jump careful sneak
20 left jump careful
63 left careful
12 careful
15 left careful
9 left careful sneak
12 sneak
5 left careful
7 careful
12 careful sneak
24 left careful sneak
12 left careful
12 careful
32 careful sneak
148 careful
3 left careful
9 careful
12 right careful
8 right careful sneak
4 careful sneak
48 left careful sneak
96 left careful
18
84 left careful
60 right careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
39 right careful
18
40 right careful
1 right careful use
9 right careful
1 right careful throw
19 right careful
1 right jump careful
29 right careful
100 careful
10 jump careful
11 right jump careful
109 right careful
50 right careful sneak
1 right careful use sneak
9 right careful sneak
1 right jump careful sneak
1 right jump careful
4 right careful
4 right careful sneak
1 right jump careful sneak
5 right careful
4 right careful sneak
70 right careful
15
12 right careful
21 right jump careful
39 right careful
108 careful
12 careful sneak
1 careful throw sneak
32 careful sneak
1 careful throw sneak
98 careful sneak
72 right careful sneak
1 right careful use sneak
23 right careful sneak
24 left careful sneak
1 left jump careful sneak
20 left jump careful
39 left careful
21 left jump careful
15 left careful
12 careful
12 left careful
6
72 right careful
24 left careful
4 right careful
20 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
89 right careful
