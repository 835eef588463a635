# Wins bat-hollow unseen and with every gem.
180 right careful
10 left careful
1 left jump careful
9 left careful
60 right careful
10 left careful
10 right careful
10 left careful
20 careful
10 right careful
10 careful
10 left careful
10 right careful
20 left careful
20 right careful
1 right jump careful
109 right careful
10
10 right careful
21 right jump careful
19 right careful
10 careful
10 jump careful
11 right jump careful
29 right careful
21 right jump careful
29 right careful
1 right jump careful
49 right careful
1 right jump careful
39 right careful
10 careful
7 right careful
3 careful
30 left careful
1 left jump careful
19 left careful
20 careful
120 left careful
70 right careful
10 right jump careful
10 jump careful
1 right jump careful
9 right careful
10 careful
10 right careful
10 careful
10 jump careful
10 right jump careful
1 left jump careful
9 left careful
10 right careful
10 left careful
10 right careful
1 right jump careful
9 right careful
10 left careful
20 right careful
10 left careful
10 left jump careful
11 right jump careful
69 right careful
21 right jump careful
19 right careful
10 careful
15
30 right careful
1 right jump careful
49 right careful
1 right jump careful
33 right careful
76 right careful sneak
10 careful sneak
1 careful use sneak
19 careful sneak
10 careful
20 left careful
10 right careful
1 right jump careful
109 right careful
90 left careful
1 left jump careful
9 left careful
90 right careful
10
24 left careful
21 left jump careful
15 left careful
36 right careful
12 careful
1 careful throw
11 careful
7 right careful
5 careful
12 right careful
12 careful
24 right careful
12 careful
1 careful throw
47 careful
1 jump careful
11 careful
12 left careful
12 right careful
96 right careful sneak
36 careful sneak
12 right careful sneak
1 right jump careful sneak
10 right jump careful
1 right careful
1 right careful use
71 right careful
6
24 right careful
24 left careful
12
333 left careful
21 left jump careful
33 left careful
18
50 left careful
1 left jump careful
129 left careful
21 left jump careful
19 left careful
10 right jump careful
11 left jump careful
19 left careful
10 right jump careful
11 left jump careful
49 left careful
1 left jump careful
29 left careful
20 right careful
40 left careful
10 careful
5
12 jump careful
9 right jump careful
3 right careful
12 careful
12 left careful
12 careful
12 right careful
12 careful
36 left careful
1 left jump careful
23 left careful
12 careful
12 left careful
21 left jump careful
63 left careful
21 left jump careful
15 left careful
12 right careful
12 left careful
72 right careful
36 left careful
12 right careful
12 left careful
108 right careful
24 left careful
96 right careful
6 right jump careful
6 right careful
229 left careful
