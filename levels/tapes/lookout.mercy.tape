# Wins lookout unseen and with no takedown.
108 right careful
36 left careful
252 right careful
9
12 right careful
21 right jump careful
39 right careful
18
48 right careful
21 right jump careful
39 right careful
21 right jump careful
51 right careful
12 careful
12 right careful
12 careful
1 careful throw
83 careful
12 right careful
24 right careful sneak
12 careful sneak
12 careful
6 right careful
6 careful
3 down
9 careful
84 right careful
21 right jump careful
3 right careful
12 careful
36 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
12 left careful
12
168 right careful
12 right jump careful
4 jump careful
20 careful
16 jump careful
8 careful
10 right careful
2 right careful sneak
1 right jump careful sneak
15 right jump careful
4 right careful
4 right careful sneak
12 right careful
24 left careful
2 left jump careful
10 left careful
12 careful
24 right careful
204 right careful sneak
1 right jump careful sneak
20 right jump careful
3 right careful
21 left jump careful
25 left careful
2 left careful sneak
84 left careful
21 left jump careful
15 left careful
12 right careful
9
21 jump careful
27 careful
12
40 right careful
10 right careful sneak
1 right jump careful sneak
19 right careful
10 careful
4 right careful
26 right careful sneak
10 careful sneak
30 right careful sneak
10 careful sneak
60 right careful sneak
1 right careful use sneak
9 right careful sneak
20 left careful sneak
10 right careful sneak
1 right jump careful sneak
9 right jump careful
11 jump careful
9 careful
21 right jump careful
26 right careful
3 right careful sneak
40 right careful
6 right jump careful
4 right careful
10 left careful
5
36 right careful
36 left careful
18
228 left careful
21 left jump careful
75 left careful
21 left jump careful
15 left careful
24 careful
6
24 left careful
21 left jump careful
63 left careful
21 left jump careful
39 left careful
24 left careful sneak
6 left careful
21 left jump careful
39 left careful
6 left careful sneak
60 left careful
6
96 left careful
1 left jump careful
59 left careful
21 left jump careful
39 left careful
21 left jump careful
39 left careful
21 left jump careful
27 left careful
192 right careful
260 left careful
