# Wins high-noon unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
204 right careful
12 careful
1 careful throw
263 careful
24 careful sneak
1 jump careful sneak
20 jump careful
3 careful
24 right careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
87 right careful
12 careful
20 right careful
4 careful
21 jump careful
15 careful
12 right careful
24 left careful
32 careful
3 down
1 careful
12 right careful
12 left careful
32 left careful sneak
4 left careful
12 careful
12 careful sneak
24 left careful sneak
12 careful sneak
12 careful
12 left careful
12 left careful sneak
1 left jump careful sneak
10 left jump careful
1 left careful
20 right careful
4 right careful sneak
60 right careful
21 right jump careful
63 right careful
1 right careful throw
59 right careful
12 left careful
12 right careful
12 careful
4 left careful
8 careful
3 down
29 careful
3 down
33 careful
3 down
13 careful
84 right careful
24 careful
12 right careful
21 right jump careful
39 right careful
48 right careful sneak
1 right jump careful sneak
10 right jump careful
21 right careful
4 right careful sneak
132 right careful
12 careful
1 careful use
11 careful
72 left careful
12 left jump careful
9 right jump careful
27 right careful
21 right jump careful
34 right careful
5 right careful sneak
1 right jump careful sneak
11 right jump careful
9 left jump careful
15 left careful
9 right careful
3 right careful sneak
1 right jump careful sneak
15 right jump careful
8 right careful
10 left careful
2 left careful sneak
1 left jump careful sneak
15 left jump careful
18 left careful
2 left careful sneak
12 right careful sneak
1 right jump careful sneak
15 right jump careful
18 right careful
2 right careful sneak
12 left careful sneak
24 careful sneak
24 careful
1 careful use
11 careful
12 careful sneak
1 careful use sneak
11 careful sneak
1 jump careful sneak
11 jump careful
4 right jump careful
18 right careful
2 right careful sneak
1 right jump careful sneak
20 right jump careful
39 right careful
12 careful
12 jump careful
9 right jump careful
51 right careful
60 left careful
12 right careful
12 careful
6 left careful
6 careful
3 down
9 careful
24 right careful
2 right jump careful
94 right careful
12 careful
7 right careful
5 careful
101 right careful
