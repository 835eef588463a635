# Wins the-presses unseen and with no takedown.
84 right careful
12 careful
6 left careful
6 careful
204 right careful
18
48 right careful
12
4 right careful
11 careful
1 careful throw
149 careful
15
24 right careful
24 careful
336 right careful
12 right jump careful
4 left jump careful
20 left careful
12 right careful
12 right jump careful
9 left jump careful
27 left careful
12 right careful
12 left careful
12 right careful
12 left careful
21 left jump careful
39 left careful
21 left jump careful
15 left careful
24 careful
12
96 left careful
9
1 careful throw
359 careful
12 left careful
21 left jump careful
39 left careful
21 left jump careful
63 left careful
6 left jump careful
18 left careful
11 left jump careful
25 left careful
21 left jump careful
27 left careful
12 careful
21 jump careful
15 careful
21 jump careful
3 careful
36 right careful
21 right jump careful
39 right careful
21 right jump careful
15 right careful
12 left careful
15
72 right careful
36 careful
60 right careful
1 right jump careful
83 right careful
18
15 right careful
120 left careful
2 left jump careful
13 left careful
15 right careful
30 left careful
15 right careful
15 left careful
45 right careful
11 right jump careful
15 right careful
64 right careful sneak
45 careful sneak
45 right careful sneak
1 right jump careful sneak
10 right jump careful
15 right careful
4 right careful sneak
1 right careful throw sneak
134 right careful sneak
1 right careful throw sneak
14 right careful sneak
1 right jump careful sneak
10 right jump careful
94 right careful
15 careful
21 jump careful
39 careful
21 jump careful
39 careful
15 jump careful
6 left jump careful
24 left careful
15 right careful
15
48 left careful
21 left jump careful
39 left careful
21 left jump careful
51 left careful
21 left jump careful
51 left careful
21 left jump careful
58 left careful
