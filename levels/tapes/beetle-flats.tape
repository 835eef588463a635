# Wins beetle-flats unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 13
52 right careful
21 right jump careful
44 right careful
1 right jump careful
12 right careful
39 careful
13 jump careful
8 right jump careful
161 right careful
52 right careful sneak
1 right careful use sneak
12 right careful sneak
156 right careful
21 right jump careful
109 right careful
21 right jump careful
5 right careful
13 careful
13 right careful
21 right jump careful
5 right careful
1 right careful throw
12 right careful
13 left careful
52 right careful
13 right jump careful
1 right jump careful throw
7 right jump careful
18 right careful
13 careful
39 right careful
13 right careful sneak
13 left careful sneak
1 left jump careful sneak
51 left careful
44 right careful
8 right careful sneak
65 right careful
16 right jump careful
36 right careful
16 right jump careful
36 right careful
21 right jump careful
57 right careful
21 right jump careful
18 right careful
13 left careful
39 right careful
26 right careful sneak
1 right jump careful sneak
20 right jump careful
16 right careful
2 right careful sneak
1 right jump careful sneak
20 right jump careful
42 right careful
2 right careful sneak
1 right jump careful sneak
20 right jump careful
18 right careful
2 left careful
11 left careful sneak
26 left careful
21 left jump careful
5 left careful
26 careful
104 right careful
13 left careful
13 left careful sneak
104 right careful sneak
13 left careful sneak
26 left careful
1 left careful throw
12 left careful
21 careful
3 down
15 careful
1 careful use
25 careful
13 left careful
13 right careful
13 careful
34 careful sneak
39 careful
18 careful sneak
1 careful use sneak
12 careful sneak
13 right careful sneak
156 right careful
6 right jump careful
4 right careful
