# Wins lookout unseen and with no takedown.
108 right careful
36 left careful
252 right careful
9
12 right careful
21 right jump careful
39 right careful
18
40 right careful
1 right jump careful
59 right careful
1 right jump careful
89 right careful
10 careful
1 careful throw
159 careful
20 right careful
10 right careful sneak
1 right careful throw sneak
109 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
40 right careful
10 careful
1 jump careful
9 careful
20 left jump careful
1 right jump careful
69 right careful
280 careful
10 jump careful
11 right jump careful
29 right careful
10 left careful
15
168 right careful
16 right jump careful
20 right careful
12 careful
21 jump careful
3 careful
48 left careful
24 careful
12 left careful
2 left jump careful
10 left careful
216 right careful
21 right jump careful
3 right careful
21 left jump careful
111 left careful
21 left jump careful
15 left careful
12 right careful
9
21 jump careful
27 careful
12
24 right careful
48 right careful sneak
12 careful sneak
8 left careful sneak
232 careful sneak
24 left careful sneak
1 left careful use sneak
11 left careful sneak
1 left jump careful sneak
11 left jump careful
4 right jump careful
18 right careful
14 right careful sneak
12 left careful sneak
12 careful sneak
1 careful throw sneak
11 careful sneak
60 right careful sneak
1 right jump careful sneak
15 right jump careful
18 right careful
2 right careful sneak
1 right jump careful sneak
15 right jump careful
18 right careful
2 right careful sneak
1 right jump careful sneak
20 right jump careful
34 right careful
5 right careful sneak
1 right jump careful sneak
20 right jump careful
20 right careful
7 right careful sneak
36 right careful
15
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
35 left careful
12 careful
21 jump careful
255 careful
12 left careful
21 left jump careful
39 left careful
24 left careful sneak
6 left careful
21 left jump careful
39 left careful
18 left careful sneak
1 left jump careful sneak
35 left careful
12 careful
21 left jump careful
74 left careful
