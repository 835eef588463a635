# Wins the-kennel unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
36 right careful
21 right jump careful
87 right careful
21 right jump careful
15 right careful
12 careful
8 left careful
4 careful
24 right careful
1 right jump careful
35 right careful
12 careful
1 careful use
11 careful
96 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
12 careful
24 right careful
21 right jump careful
15 right careful
1 right careful throw
11 right careful
16 right jump careful
8 right careful
12 left careful
1 left careful throw
11 left careful
12 right careful
12 right jump careful
9 jump careful
39 careful
12 left careful
21 left jump careful
3 left careful
24 right careful
48 careful
32 careful sneak
4 careful
6 left careful
6 careful
5 right careful
7 careful
12 careful sneak
12 right careful sneak
1 right careful use sneak
11 right careful sneak
36 right careful
21 right jump careful
39 right careful
21 right jump careful
75 right careful
12 careful
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
16 right jump careful
8 right careful
12 left careful
12 careful
24 left careful
12 left careful sneak
1 left jump careful sneak
5 left jump careful
6 left careful
1 left careful use
4 left careful
7 left careful sneak
12 left careful
6 left jump careful
6 left careful
96 right careful
12 careful
12 right careful
2 right jump careful
9 jump careful
13 careful
72 left careful
11 left jump careful
13 left careful
12 careful
48 left careful
11 left jump careful
25 left careful
21 left jump careful
123 left careful
12 left careful sneak
1 left careful throw sneak
35 left careful sneak
1 left careful use sneak
11 left careful sneak
32 left careful
16 left careful sneak
1 left jump careful sneak
20 left jump careful
147 left careful
12 left jump careful
9 jump careful
3 careful
24 left careful
1 left careful throw
11 left careful
1 left jump careful
23 left careful
12 right careful
12 careful
12 jump careful
1 jump careful throw
8 jump careful
231 careful
1 careful use
11 careful
96 left careful
2 left jump careful
