# Wins lookout unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 10
160 right careful
10 careful
8 right careful
2 careful
50 right careful
21 right jump careful
19 right careful
1 right jump careful
29 right careful
21 right jump careful
9 right careful
10 left careful
10 right careful
10 left careful
10 careful
1 jump careful
9 careful
10 right careful
20 left careful
10 right careful
21 right jump careful
19 right careful
10 careful
30 right careful
10 careful
10 jump careful
11 right jump careful
79 right careful
1 right jump careful
49 right careful
1 right jump careful
69 right careful
1 right jump careful
29 right careful
10 careful
5 right careful
25 careful
28 careful sneak
20 careful
12 careful sneak
1 careful use sneak
9 careful sneak
10 right careful sneak
20 right careful
28 careful
3 down
19 careful
1 careful use
9 careful
60 right careful
21 right jump careful
9 right careful
10 careful
10 left jump careful
11 right jump careful
29 right careful
21 right jump careful
39 right careful
21 right jump careful
9 right careful
10 left jump careful
11 right jump careful
19 right careful
10 left jump careful
11 right jump careful
19 right careful
10 left jump careful
11 jump careful
9 careful
10 right careful
10 left jump careful
11 right jump careful
29 right careful
10 careful
10 left jump careful
11 right jump careful
179 right careful
28 careful
3 down
9 careful
1 right jump careful
9 right careful
30 left careful
10 right careful
10 careful
10 right careful
20 left careful
20 right careful
10 left careful
28 careful
3 down
27 careful
2 down
1 left down
59 left careful
1 left jump careful
29 left careful
1 left careful use
29 left careful
28 careful
3 down
9 careful
10 left careful
10 careful
4 right careful
6 careful
1 careful throw
339 careful
3 down
7 careful
20 right careful
10 left careful
10 left jump careful
10 jump careful
1 jump careful use
9 careful
20 right careful
10 careful
10 jump careful
11 right jump careful
79 right careful
16 right jump careful
24 right careful
21 right jump careful
9 right careful
20 careful
10 jump careful
11 right jump careful
79 right careful
