# Wins light-fingers unseen and with no takedown.
120 right careful
21 right jump careful
15 right careful
1 right careful use
23 right careful
21 right jump careful
27 right careful
16 right jump careful
8 right careful
24 careful
9
36 right careful
21 right jump careful
27 right careful
12 right jump careful
9 left jump careful
291 left careful
12 right careful
21 right jump careful
15 right careful
12 careful
9
55 right careful
22 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
4 right careful sneak
1 right jump careful sneak
32 right careful
7 careful
4 careful sneak
11 careful
3 down
8 careful
33 left careful
1 left careful use
10 left careful
66 right careful
7
12 right careful
21 right jump careful
15 right careful
12 left careful
12 right careful
21 right jump careful
123 right careful
6 right jump careful
6 right careful
12 careful
12 left careful
12 right careful
12 careful
5 left careful
7 careful
3 down
9 careful
216 left careful
24 careful
36 left careful
9
63 left careful
21 left jump careful
33 left careful
21 left jump careful
60 left careful
1 left jump careful
35 left careful
1 left jump careful
35 left careful
1 left jump careful
44 left careful
1 left jump careful
8 left careful
9 careful
9 right careful
11 left careful
16 left careful sneak
18 left careful
18
11 jump careful
1 careful
12 left careful
12 careful
7 right careful
5 careful
12 right careful
12 left careful
11 left jump careful
13 left careful
12 careful
3 left careful
9 careful
12 right careful
12 careful
12 right careful
12 left careful
11 left jump careful
25 left careful
21 left jump careful
3 left careful
12 careful
12 left careful
1 left jump careful
23 left careful
1 left jump careful
35 left careful
12 left jump careful
4 right jump careful
8 right careful
12 careful
5 left careful
7 careful
12 right careful
24 left careful
1 left careful throw
203 left careful
24 right careful
12 careful
4 right careful
8 careful
3 down
9 careful
72 left careful
18
40 left careful
10 right careful
20 careful
10 right careful
1 right careful use
9 right careful
10 left careful
20 careful
1 jump careful
9 careful
40 right careful
10
7 left careful
5 careful
12 right careful
11 right jump careful
1 right careful
228 careful
48 right careful
21 right jump careful
3 right careful
24 careful
36 right careful
12 careful
8 left careful
4 careful
12 right careful
12 left careful
12 right careful
12 careful
7 left careful
5 careful
3 down
9 careful
1 right jump careful
11 right careful
24 left careful
12 careful
12 careful sneak
12 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
3 down
9 careful
270 left careful
