# Wins the-presses unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
78 right careful
13 careful
6 left careful
7 careful
156 right careful
13 careful
104 right careful
13 careful
11 jump careful
15 careful
11 jump careful
2 careful
1 careful throw
12 careful
11 jump careful
15 careful
4 right careful
87 careful
442 right careful
13 right jump careful
8 left jump careful
18 left careful
13 careful
21 jump careful
31 careful
21 jump careful
31 careful
13 jump careful
8 left jump careful
70 left careful
1 left jump careful
25 left careful
13 careful
1 careful throw
116 careful
7 left careful
6 careful
6 left careful
7 careful
6 left careful
98 careful
13 left careful
91 careful
13 left careful
21 left jump careful
31 left careful
21 left jump careful
83 left careful
11 left jump careful
28 left careful
21 left jump careful
5 left careful
13 careful
13 left careful
16 left jump careful
10 left careful
26 right careful
13 careful
21 jump careful
5 careful
13 left jump careful
8 right jump careful
57 right careful
21 right jump careful
252 right careful
52 right careful sneak
1 right careful use sneak
12 right careful sneak
1 right jump careful sneak
10 right jump careful
15 right careful
1 right jump careful sneak
10 right jump careful
11 right careful
4 right careful sneak
13 careful sneak
1 jump careful sneak
20 jump careful
24 careful
7 careful sneak
1 jump careful sneak
20 jump careful
5 careful
13 right jump careful
8 left jump careful
21 left careful
10 left careful sneak
208 left careful
21 left jump careful
31 left careful
9 left jump careful
4 left careful
26 careful
13 left careful
21 left jump careful
18 left careful
13 left jump careful
8 right jump careful
18 right careful
14 left jump careful
51 left careful
1 right jump careful
25 right careful
13 careful
1 left jump careful
90 left careful
10 left jump careful
68 left careful
9 left jump careful
68 left careful
