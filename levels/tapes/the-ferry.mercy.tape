# Wins the-ferry unseen and with no takedown.
52 right careful
21 right jump careful
5 right careful
26 left careful
13 careful
26 left careful
13 right careful
21 right jump careful
5 right careful
13 careful
13 left careful
13 right careful
21 right jump careful
31 right careful
1 right jump careful
12 right careful
26 careful
21 jump careful
213 careful
78 right careful
6
65 right careful
13 careful
5 left careful
8 careful
39 right careful
13 careful
2 right careful
219 careful
2 right careful
37 careful
78 right careful
14
26 right careful
21 right jump careful
18 right careful
1 left jump careful
12 left careful
39 right careful
13 left careful
13 left jump careful
8 right jump careful
5 right careful
1 right careful throw
64 right careful
13 careful
21 jump careful
18 careful
13 left jump careful
8 right jump careful
22 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
5 right careful
13 careful
1 left jump careful
12 left careful
26 right careful
13 left jump careful
8 right jump careful
31 right careful
21 right jump careful
57 right careful
21 right jump careful
5 right careful
13 left careful
26 careful
366
40 right
250
60 right careful
6
24 right careful
6
20 far
1 throw far
70 far
24 right careful
36 right careful sneak
72 left careful sneak
1 left jump careful sneak
11 left jump careful
9 right jump careful
71 right careful
28 right careful sneak
6 right careful
21 right jump careful
9 right careful
30 careful
6 careful sneak
5 sneak
6 right careful
18 careful
60 right careful
1 right jump careful
