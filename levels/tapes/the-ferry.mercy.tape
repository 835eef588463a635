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
36 careful
4 right careful
14 careful
6 right careful
3 careful
9 jump careful
9 left jump careful
3 right jump careful
24 right careful
18 right jump careful
3 jump careful
6 careful
27 right careful
9 right jump careful
12 jump careful
24 careful
9 right careful
18 careful
9 jump careful
7 right jump careful
2 right careful
9 left careful
9 left jump careful
12 right jump careful
6 right careful
9 careful
21 right careful
15 right careful sneak
18 careful sneak
9 right careful sneak
1 right jump careful sneak
20 right jump careful
17 right careful
7 right careful sneak
1 right jump careful sneak
29 right careful
6 right careful sneak
36 right careful
1 right jump careful
26 right careful
18 left careful
9 right careful
433
40 right
250
48 right careful
18
36 right careful
9
20 far
1 throw far
70 far
24 right careful
21 right jump careful
15 right careful
21 right jump careful
27 right careful
12 careful
5 right careful
7 careful
2
6 right careful
6 careful
12 careful sneak
11 right careful sneak
169 careful sneak
84 right careful sneak
1 right jump careful sneak
5 right jump careful
11 right careful
1 right careful sneak
