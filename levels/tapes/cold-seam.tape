# Wins cold-seam unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 15
135 left careful
1 left jump careful
14 left careful
15 right careful
15 left careful
1 left jump careful
44 left careful
21 left jump careful
9 left careful
15 careful
15 left careful
21 left jump careful
219 left careful
15 right careful
15 left careful
15 careful
1 jump careful
14 careful
30 right careful
21 right jump careful
24 right careful
15 left careful
1 left jump careful
74 left careful
1 left jump careful
14 left careful
15 careful
45 left careful
16 left jump careful
44 left careful
21 left jump careful
52 left careful
2 left
1 left jump
20 left jump careful
9 left careful
1 left careful throw
29 left careful
21 left jump careful
9 left careful
30 careful
15 jump careful
6 left jump careful
9 left careful
30 careful
15 left careful
15 careful
15 left careful
21 left jump careful
24 left careful
1 left careful use
119 left careful
15 right careful
28 left careful
2 left
15 right careful
15 left careful
15 careful
14 right careful
1 careful
1 jump careful
29 careful
15 right careful
15 left careful
1 left jump careful
29 left careful
30 right careful
11 right jump careful
4 right careful
15 careful
45 right careful
6 right jump careful
9 right careful
4 left jump careful
71 left careful
15 right careful
15 left careful
15 careful
11 jump careful
4 careful
15 left careful
45 right careful
11 right jump careful
4 right careful
15 careful
120 right careful
15 careful
15 right careful
1 right jump careful
29 right careful
1 right careful use
14 right careful
45 right careful sneak
1 right jump careful sneak
15 right jump careful
14 right careful
1 right careful use
3 right careful
41 right careful sneak
120 right careful
21 right jump careful
24 right careful
21 right jump careful
24 right careful
21 right jump careful
54 right careful
15 left careful
6 left jump careful
9 left careful
15 right careful
1 right careful use
14 right careful
15 left careful
6 left jump careful
39 left careful
6 left jump careful
9 left careful
23 careful
3 down
27 careful
3 down
19 careful
105 right careful
1 right careful throw
23 right careful
1 right careful throw
20 right careful
1 right jump careful
33 right careful
26 right careful sneak
1 right jump careful sneak
29 right careful
15 careful
9 right careful
6 right careful sneak
1 right jump careful sneak
1 right jump careful
