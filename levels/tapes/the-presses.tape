# Wins the-presses unseen and with every gem.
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
87 left careful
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
12 careful
72 right careful
18
12 left careful
12 careful
11 jump careful
13 careful
12 right careful
12 left careful
11 left jump careful
25 left careful
11 left jump careful
25 left careful
12 careful
24 right careful
12 careful
4 right careful
20 careful
6 right careful
18 careful
6 right careful
18 careful
6 right careful
18 careful
12 careful sneak
108 right careful sneak
1 right jump careful sneak
10 right jump careful
13 right careful
12 careful
11 jump careful
217 careful
4 right careful
20 careful
6 right careful
18 careful
36 right careful
11 right jump careful
13 right careful
12 careful
21 jump careful
27 careful
21 jump careful
39 careful
1 jump careful
11 careful
24 left careful
12 careful
12
50 left careful
21 left jump careful
39 left careful
21 left jump careful
29 left careful
10 left jump careful
11 right jump careful
9 right careful
20 left careful
10 right careful
10 right jump careful
11 left jump careful
19 left careful
20 careful
5 left careful
5 careful
10 right careful
60 left careful
70 careful
20 left careful
20 careful
10 left careful
10 right careful
10 left careful
10 left jump careful
5 right jump careful
15 right careful
10 left careful
21 left jump careful
49 left careful
21 left jump careful
59 left careful
