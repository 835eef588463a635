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
20 left careful
1 left jump careful
39 left careful
10 right careful
1 right jump careful
19 right careful
20 left careful
10 careful
230 left careful
10 right careful
1 right jump careful
39 right careful
10 left careful
40 right careful
1 right jump careful
9 right careful
10 left careful
20 right careful
21 right jump careful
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
10 right careful
10 careful
1 careful throw
149 careful
10 careful sneak
10 right careful sneak
10 left careful sneak
10 right careful sneak
10 careful sneak
10 careful
10 left careful
10 right careful
10 left careful
10 careful
10 careful sneak
10 left careful sneak
10 right careful sneak
10 right careful
10 careful
10 careful sneak
10 right careful sneak
10 right careful
1 right jump careful
19 right careful
1 right careful throw
19 right careful
20 careful
1 jump careful
9 careful
10 right careful
1 right careful use
79 right careful
15
24 right careful
36 left careful
15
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
10 careful
60 left careful
21 left jump careful
59 left careful
1 left jump careful
19 left careful
20 careful
10 left careful
6 left jump careful
4 left careful
10 careful
7 left careful
13 careful
6 jump careful
4 careful
191 left careful
