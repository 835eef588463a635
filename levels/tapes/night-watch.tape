# Wins night-watch unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 14
140 right careful
1 right jump careful
41 right careful
56 right careful sneak
1 right jump careful sneak
27 right careful
1 right careful use
5 right careful
8 right careful sneak
1 right jump careful sneak
20 right jump careful
6 right careful
1 right careful sneak
1 right jump careful sneak
20 right jump careful
34 right careful
1 right careful sneak
1 right jump careful sneak
20 right jump careful
20 right careful
15 right careful sneak
1 right jump careful sneak
13 right jump careful
1 right jump careful use
6 right jump careful
7 right careful
23 careful
5 careful sneak
28 right careful sneak
1 right jump careful sneak
13 right careful
42 left careful
1 left jump careful
13 left careful
20 right careful
22 right careful sneak
1 right jump careful sneak
13 right careful
14 careful
6 right careful
8 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
33 right careful sneak
1 right jump careful sneak
27 right careful
14 left careful
168 left careful sneak
1 left jump careful sneak
13 left jump careful
7 right jump careful
21 right careful
14 careful
2 left careful
12 left careful sneak
1 left careful throw sneak
13 left careful sneak
28 right careful sneak
6 right careful
21 right jump careful
39 right careful
4 right careful sneak
70 right careful
21 right jump careful
21 right careful
21 right jump careful
39 right careful
10 right careful sneak
14 left careful sneak
14 careful sneak
14 careful
1 careful throw
27 careful
1 careful use
50 careful
1 careful use
18 careful
14 left careful
1 left careful use
13 left careful
224 right careful
1 right jump careful
13 right careful
1 right careful use
19 right careful
8 right careful sneak
1 right jump careful sneak
15 right jump careful
12 right careful
28 left careful
14 right jump careful
7 left jump careful
43 left careful
6 left careful sneak
1 left jump careful sneak
20 left jump careful
20 left careful
71 left careful sneak
1 left jump careful sneak
10 left jump careful
27 left careful
4 left careful sneak
1 left jump careful sneak
13 left jump careful
7 right jump careful
15 right careful
6 right careful sneak
1 right jump careful sneak
20 right jump careful
34 right careful
1 right careful sneak
1 right jump careful sneak
20 right jump careful
20 right careful
1 right careful sneak
42 right careful
11 right jump careful
3 right careful
14 left careful
14 careful
11 jump careful
3 careful
14 left careful
28 right careful
14 left careful
11 left jump careful
3 left careful
28 right careful
14 left careful
14 right careful
14 careful
1 careful throw
41 careful
1 careful use
27 careful
28 right careful
21 right jump careful
147 right careful
1 right jump careful
