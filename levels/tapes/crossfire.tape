# Wins crossfire unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 10
70 right careful
21 right jump careful
29 right careful
1 right jump careful
9 right careful
20 careful
20 right careful
1 right jump careful
9 right careful
20 left careful
10 careful
1 jump careful
9 careful
30 right careful
21 right jump careful
30 right careful
19 right careful sneak
1 right jump careful sneak
29 right careful
1 right careful use
3 right careful
6 right careful sneak
40 right careful
6 right jump careful
44 right careful
21 right jump careful
79 right careful
10 right careful sneak
10 careful sneak
1 careful throw sneak
9 careful sneak
10 right careful sneak
20 careful sneak
10 careful
6 right careful
4 careful
10 careful sneak
10 right careful sneak
1 right jump careful sneak
19 right careful
10 careful
1 careful use
3 careful
6 careful sneak
10 right careful sneak
120 right careful
10 right jump careful
10 jump careful
1 right jump careful
9 right careful
10 left careful
10 right careful
10 careful
21 jump careful
9 careful
50 right careful
21 right jump careful
30 right careful
29 right careful sneak
1 right careful throw sneak
89 right careful sneak
1 right jump careful sneak
20 right jump careful
54 right careful
15 right careful sneak
80 right careful
21 right jump careful
9 right careful
10 careful
1 careful throw
10 careful
9 careful sneak
10 right careful sneak
10 careful sneak
10 left careful sneak
10 careful sneak
1 jump careful sneak
19 careful
20 left careful
10 right careful
10 right careful sneak
1 right careful use sneak
9 right careful sneak
20 right careful
10 left careful
10 careful
10 right careful
20 right careful sneak
1 right jump careful sneak
19 right careful
1 right careful use
8 right careful
1 right careful sneak
230 right careful
10 careful
21 jump careful
49 careful
21 jump careful
39 careful
21 jump careful
19 careful
1 careful throw
48 careful
1 careful throw
20 jump careful
1 right jump careful
9 right careful
1 right careful use
9 right careful
1 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
26 left careful
3 left careful sneak
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
14 left careful
5 left careful sneak
90 left careful
