# Wins mother-lode unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 11
99 left careful
1 left careful throw
472 left careful
21 left jump careful
34 left careful
21 left jump careful
12 left careful
1 left careful use
10 left careful
297 right careful
21 right jump careful
34 right careful
21 right jump careful
34 right careful
1 right careful throw
153 right careful
22 careful
22 right careful
22 careful
22 right careful
33 careful
33 right careful
11 careful
20 right careful
2 careful
22 right careful
21 right jump careful
45 right careful
21 right jump careful
23 right careful
1 right careful use
54 right careful
11 careful
11 left careful
1 left careful throw
10 left careful
11 left jump careful
10 right jump careful
34 right careful
11 left careful
11 careful
6 right careful
5 careful
3 down
8 careful
22 left careful
11 careful
6 right careful
5 careful
3 down
8 careful
11 left careful
11 left jump careful
55 left careful
21 left jump careful
23 left careful
11 left jump careful
44 left careful
11 left careful sneak
1 left jump careful sneak
21 left careful
11 right careful
1 right careful use
21 right careful sneak
11 left careful sneak
1 left jump careful sneak
20 left jump careful
15 left careful
8 left careful sneak
1 left jump careful sneak
10 left jump careful
69 left careful
8 left careful sneak
187 left careful
11 left careful sneak
1 left jump careful sneak
20 left jump careful
72 left careful
6 left careful sneak
1 left jump careful sneak
20 left jump careful
15 left careful
8 left careful sneak
11 right careful sneak
11 left careful sneak
6 left careful
11 left jump careful
26 left careful
1 left careful sneak
1 left careful use sneak
10 left careful sneak
1 left jump careful sneak
20 left jump careful
1 left careful
1 left careful use
10 left careful
39 right careful
16 right careful sneak
11 left careful sneak
11 careful sneak
5 right careful sneak
6 careful sneak
1 down sneak
2 down
8 careful
66 right careful
11 right jump careful
220 right careful
21 right jump careful
1 right careful
33 careful
55 right careful
11 careful
11 left careful
11 right careful
11 right jump careful
22 right careful
1 right careful throw
32 right careful
11 right jump careful
11 right careful
66 left careful
66 careful
33 right careful
22 left careful
11 left jump careful
22 right careful
11 right jump careful
10 left jump careful
1 left careful
11 right careful
1 right careful throw
120 right careful
11 right jump careful
10 left jump careful
1 left careful
22 right careful
11 careful
11 left careful
44 right careful
11 careful
11 left careful
11 right careful
21 right jump careful
89 right careful
11 left careful
11 careful
35 right careful
