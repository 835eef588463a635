# Wins spring-heels unseen and with no takedown.
60 right careful
21 right jump careful
27 right careful
12 left jump careful
9 right jump careful
63 right careful
21 right jump careful
195 right careful
12
106 right careful
62 right careful sneak
36 right careful
72 left careful
12 right careful
12
24 left careful
21 left jump careful
27 left careful
12 right jump careful
9 jump careful
3 careful
24 left careful
12 careful
1 right jump careful
11 right careful
24 left careful
21 right jump careful
3 right careful
84 left careful
12 careful
12
4 left careful
8 careful
21 jump careful
15 careful
24 left careful
60 right careful
1 right jump careful
11 right careful
36 left careful
21 left jump careful
111 left careful
12 careful
6
5 right careful
7 careful
1 careful throw
11 careful
5 left careful
7 careful
12 careful sneak
36 left careful sneak
12 right careful sneak
252 careful sneak
24 left careful sneak
120 left careful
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
60 right careful
15
18 left careful
1 left jump careful
17 left careful
18 right careful
1 right careful use
17 right careful
1 right careful throw
17 right careful
1 right jump careful
33 right careful
2 right careful sneak
1 right jump careful sneak
1 right jump careful
4 right careful
30 right careful sneak
18 careful sneak
1 careful throw sneak
17 careful sneak
69 left careful sneak
64 left careful
173 left careful sneak
18 right careful sneak
270 right careful
18 right jump careful
3 jump careful
15 careful
36 left careful
18 right careful
18
24 right careful
6
6 right careful
6 careful
12 jump careful
9 right jump careful
63 right careful
12 left careful
12 right careful
1 right careful throw
71 right careful
1 right careful use
23 right careful
12 careful
12 jump careful
9 left jump careful
75 left careful
12 right careful
12 careful
12
24 right careful
21 right jump careful
15 right careful
36 left careful
12 right careful
24 careful
178 right careful
