# Wins the-kennel unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 10
40 right careful
21 right jump careful
79 right careful
21 right jump careful
29 right careful
1 right jump careful
39 right careful
1 right careful use
99 right careful
1 right jump careful
59 right careful
21 right jump careful
19 right careful
10 careful
30 right careful
1 right jump careful
59 right careful
1 right jump careful
19 right careful
10 left careful
1 left careful throw
49 left careful
10 careful
30 right careful
80 right careful sneak
1 right jump careful sneak
41 right careful
8 right careful sneak
1 right jump careful sneak
23 right careful
6 right careful sneak
40 careful sneak
1 jump careful sneak
9 jump careful
11 right jump careful
69 right careful
10 careful
10 right careful
1 right jump careful
1 right careful
8 careful
10 right careful
20 left careful
20 careful
10 right jump careful
11 left jump careful
9 left careful
20 careful
10 left careful
20 careful
10 careful sneak
10 left careful sneak
1 left jump careful sneak
5 left jump careful
11 left careful
13 left careful sneak
1 left careful use sneak
9 left careful sneak
20 left careful
10 careful
10 left careful
100 right careful
10 careful
10 right careful
1 right jump careful
1 right careful
8 careful
10 right careful
10 left careful
10 careful
20 left careful
1 left jump careful
19 left careful
10 careful
130 left careful
21 left jump careful
49 left careful
1 left jump careful
9 left careful
1 left careful use
29 left careful
1 left jump careful
29 left careful
10 careful
3 left careful
7 careful
20 careful sneak
1 careful use sneak
9 careful sneak
10 left careful sneak
20 left careful
1 left jump careful
33 left careful
6 left careful sneak
1 left jump careful sneak
9 left jump careful
10 right jump careful
1 left jump careful
19 left careful
11 careful
9 careful sneak
10 left careful sneak
1 left jump careful sneak
29 left careful
1 left careful use
3 left careful
6 left careful sneak
100 left careful
10 left jump careful
10 jump careful
1 left jump careful
9 left careful
1 left careful throw
99 left careful
10 right careful
20 right jump careful
1 left jump careful
9 left careful
20 right careful
10 careful
10 left careful
1 left careful use
94 left careful
