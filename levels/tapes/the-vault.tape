# Wins the-vault unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
36 right careful
21 right jump careful
15 right careful
21 right jump careful
3 right careful
24 careful
21 jump careful
3 careful
132 right careful
24 left careful
12 left jump careful
9 right jump careful
3 right careful
36 left careful
12 right careful
12 careful
7 left careful
5 careful
6 right careful
6 careful
5 left careful
7 careful
12 left careful
12 right careful
12 careful
7 right careful
17 careful
5 left careful
7 careful
5 right careful
7 careful
5 left careful
7 careful
12 left careful
120 right careful
24 right careful sneak
1 right jump careful sneak
20 right jump careful
27 right careful
1 right careful use
2 right careful
9 right careful sneak
96 right careful
12 right careful sneak
12 careful sneak
24 right careful sneak
12 careful sneak
10 right careful sneak
14 careful sneak
24 careful
1 careful use
56 careful
1 careful use
2 careful
192 right careful
12 left careful
12 careful
4 right careful
44 careful
1 careful use
11 careful
48 right careful
12 careful
3 right careful
9 careful
3 down
29 careful
3 down
33 careful
3 down
13 careful
36 right careful
12 right careful sneak
12 careful sneak
12 careful
4 left careful
8 careful
1 careful throw
11 careful
5 right careful
7 careful
12 careful sneak
12 left careful sneak
12 right careful sneak
12 careful sneak
12 careful
3 left careful
9 careful
5 right careful
7 careful
24 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
48 right careful
12 careful
1 careful use
11 careful
48 right careful
168 left careful
12 careful
6 right careful
6 careful
3 down
9 careful
12 left careful
12 careful
6 right careful
6 careful
3 down
9 careful
12 left careful
2 left jump careful
58 left careful
60 left careful sneak
1 left jump careful sneak
15 left jump careful
18 left careful
26 left careful sneak
1 left jump careful sneak
15 left jump careful
8 left careful
10 careful
2 careful sneak
12 left careful sneak
1 left jump careful sneak
15 left jump careful
18 left careful
2 left careful sneak
36 left careful
16 left jump careful
20 left careful
21 left jump careful
63 left careful
12 careful
21 jump careful
3 careful
36 left careful
12 left jump careful
1 left jump careful throw
8 left jump careful
51 left careful
12 careful
68 careful sneak
16 careful
1 careful use
32 careful
1 careful use
2 careful
312 left careful
12 careful
6 right careful
6 careful
12 right careful
12 left careful
11 left jump careful
1 left careful
10 careful
