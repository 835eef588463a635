# Wins light-fingers unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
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
44 right careful
21 right jump careful
27 right careful
1 right careful throw
335 right careful
21 right jump careful
15 right careful
1 right careful use
107 right careful
12 careful
12 left careful
24 right careful
12 left careful
1 left careful throw
11 left careful
12 right careful
12 careful
4 right careful
8 careful
3 down
21 careful
12 left careful
1 left careful use
11 left careful
84 right careful
21 right jump careful
39 right careful
12 left careful
12 right careful
11 right jump careful
1 right careful
1 right careful use
23 right careful
11 right jump careful
13 right careful
12 left careful
12 careful
4 right careful
8 careful
12 right careful
11 right jump careful
1 right careful
1 right careful use
23 right careful
11 right jump careful
13 right careful
12 left careful
12 right careful
1 right jump careful
23 right careful
12 left jump careful
5 jump careful
39 careful
3 down
1 careful
12 left careful
12 careful
12 left careful
12 right careful
12 left careful
12 left jump careful
9 jump careful
39 careful
36 left careful
21 left jump careful
3 left careful
24 careful
12 right careful
12 careful
96 left careful
21 left jump careful
51 left careful
1 left jump careful
59 left careful
21 left jump careful
15 left careful
12 right careful
48 left careful
21 left jump careful
3 left careful
12 careful
1 careful throw
11 careful
24 left careful
11 left jump careful
1 left careful
12 careful
108 left careful
1 left careful throw
11 left careful
12 right careful
12 careful
11 jump careful
13 careful
12 left jump careful
1 left jump careful throw
8 left jump careful
27 left careful
21 right jump careful
3 right careful
24 left careful
1 left jump careful
11 left careful
12 right careful
12 careful
12 left careful
12 careful
12 left careful
24 right careful
12 careful
3 right careful
9 careful
3 down
9 careful
96 left careful
12 careful
1 careful use
11 careful
7 right careful
5 careful
11 jump careful
385 careful
132 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 careful
3 left careful
9 careful
3 down
21 careful
36 left careful
32 left careful sneak
4 left careful
12 careful
7 left careful
5 careful
1 careful use
11 careful
174 left careful
