# Wins the-ferry unseen and with every gem.
132 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
24 right careful
21 right jump careful
51 right careful
12 right jump careful
9 left jump careful
15 left careful
12 right careful
24 left careful
12 right careful
21 right jump careful
3 right careful
12 careful
12 left careful
24 right careful
21 right jump careful
15 right careful
12 left careful
48 right careful
15
70 right careful
20 careful
1 jump careful
19 careful
10 right careful
10 careful
4 left careful
6 careful
10 left careful
60 right careful
1 right jump careful
59 right careful
1 right jump careful
49 right careful
21 right jump careful
39 right careful
10 left jump careful
11 right jump careful
39 right careful
10 left careful
10 left jump careful
11 jump careful
19 careful
20 jump careful
1 left jump careful
9 left careful
10 right careful
10 careful
20 right careful
50 left careful
1 left jump careful
39 left careful
21 left jump careful
99 left careful
10 careful
210 right careful
1 right jump careful
29 right careful
10 careful
10 right careful
10 careful
20 left jump careful
1 right jump careful
9 right careful
20 left careful
20 right careful
1 right jump careful
19 right careful
20 careful
10 right careful
15
36 right careful
21 right jump careful
99 right careful
1 right jump careful
11 right careful
3 left jump careful
33 left careful
12 left careful sneak
12 right careful sneak
12 left careful sneak
12 right careful sneak
12 left careful sneak
12 right careful sneak
168 careful sneak
1 jump careful sneak
20 jump careful
3 careful
48 right careful
12 left jump careful
9 right jump careful
63 right careful
21 right jump careful
15 right careful
12 left careful
12 careful
232
40 right
250
60 right careful
18
24 right careful
6
20 far
1 throw far
70 far
24 right careful
21 right jump careful
15 right careful
1 right jump careful sneak
11 right jump careful
9 left jump careful
15 left careful
15 right careful
33 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
24 careful
5
3 right careful
21 careful
6 right careful
6 careful
21 jump careful
135 careful
60 right careful
2 right jump careful
