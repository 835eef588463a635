# Wins the-ferry unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
130 right careful
13 careful
13 right careful
13 left careful
13 careful
6 left careful
7 careful
13 right careful
21 right jump careful
31 right careful
21 right jump careful
5 right careful
13 careful
13 right careful
21 right jump careful
5 right careful
26 left careful
13 right careful
13 right jump careful
8 jump careful
18 careful
13 left careful
13 right careful
21 right jump careful
18 right careful
13 left careful
182 right careful
13 careful
4 right careful
9 careful
13 left careful
78 right careful
21 right jump careful
44 right careful
13 right jump careful
8 jump careful
5 careful
65 right careful
1 right jump careful
64 right careful
13 left jump careful
8 right jump careful
18 right careful
13 careful
7 right careful
6 careful
13 jump careful
8 right jump careful
5 right careful
13 left careful
21 left jump careful
5 left careful
13 right careful
13 careful
13 careful sneak
13 right careful sneak
13 left careful sneak
1 left jump careful sneak
20 left jump careful
161 left careful
208 right careful
21 right jump careful
18 right careful
21 right jump careful
5 right careful
1 right careful throw
25 right careful
21 right jump careful
5 right careful
39 careful
104 right careful
13 left careful
1 left jump careful
64 left careful
13 careful
21 jump careful
18 careful
1 careful throw
155 careful
21 jump careful
5 careful
13 left jump careful
8 right jump careful
44 right careful
13 left jump careful
8 right jump careful
122 right careful
21 right jump careful
18 right careful
13 left careful
13 right careful
13 right jump careful
8 jump careful
96 careful
13 right careful
21 right jump careful
18 right careful
13 left careful
13 right careful
13 careful
21 jump careful
18 careful
13 left careful
13 right careful
1 right jump careful
12 right careful
26 left careful
13 right careful
21 right jump careful
57 right careful
13 left jump careful
8 right jump careful
31 right careful
26 right careful sneak
13 careful sneak
13 careful
4 left careful
9 careful
13 careful sneak
26 right careful sneak
39 careful sneak
78 right careful sneak
1 right careful use sneak
12 right careful sneak
1 right jump careful sneak
90 right careful
6 right jump careful
4 right careful
