# Wins light-fingers unseen and with every gem.
120 right careful
1 right jump careful
11 right careful
12 careful
24 right careful
12 left careful
24 right careful
21 right jump careful
27 right careful
16 right jump careful
8 right careful
24 careful
15
36 right careful
12 right jump careful
9 jump careful
3 careful
180 right careful
21 right jump careful
27 right careful
5 left careful
7 left careful sneak
12 right careful sneak
6 right careful
21 right jump careful
9 right careful
15 careful
9 careful sneak
3 sneak
48 right careful
48 right careful sneak
1 right careful use sneak
11 right careful sneak
36 right careful
12 careful
6 right careful
6 careful
3 down
9 careful
12 left careful
1 left careful use
11 left careful
60 right careful
6
24 right careful
21 right jump careful
15 right careful
12 careful
12 left careful
12 right careful
21 right jump careful
123 right careful
12 careful
12 right careful
2 right jump careful
4 jump careful
30 careful
12 left careful
12 right careful
12 careful
4 right careful
8 careful
3 down
9 careful
12 left careful
12 right jump careful
9 left jump careful
15 left careful
24 careful
24 right careful
12 left careful
21 left jump careful
3 left careful
36 careful
36 left careful
21 left jump careful
3 left careful
24 careful
12 right careful
12 careful
48 left careful
6
60 left careful
21 left jump careful
27 left careful
21 left jump careful
63 left careful
21 left jump careful
15 left careful
12 right careful
36 left careful
12 left jump careful
9 right jump careful
3 right careful
1 right careful throw
47 right careful
60 left careful
21 left jump careful
3 left careful
72 right careful
48 left careful
11 left jump careful
1 left careful
12 careful
24 left careful
15
48 left careful
21 left jump careful
27 left careful
21 left jump careful
39 left careful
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
360 careful
192 right careful
12 careful
1 careful use
11 careful
192 left careful
1 left careful throw
11 left careful
24 careful
24 left careful
24 right careful
12 careful
12 right careful
1 right careful use
7 right careful
4 careful
12 left careful
11 left jump careful
13 left careful
4 right jump careful
32 right careful
15
48 right careful
11 right jump careful
1 right careful
24 careful
48 right careful
21 right jump careful
171 right careful
132 left careful
12 left careful sneak
12 careful sneak
12 careful
3 down
21 careful
234 left careful
