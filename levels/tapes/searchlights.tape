# Wins searchlights unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 11
154 right careful
11 careful
21 jump careful
1 careful
11 left careful
11 right careful
11 left careful
55 right careful
44 right careful sneak
1 right careful throw sneak
52 right careful sneak
1 right careful throw sneak
12 right careful sneak
1 right jump careful sneak
10 right careful
1 right careful use
32 right careful
21 right jump careful
67 right careful
21 right jump careful
45 right careful
11 careful
1 careful throw
76 careful
22 right careful
11 careful
6 left careful
5 careful
11 right careful
22 left careful
1 left careful throw
65 left careful
55 right careful
11 careful
5 right careful
6 careful
165 right careful
21 right jump careful
23 right careful
21 right jump careful
12 right careful
11 left jump careful
10 right jump careful
45 right careful
21 right jump careful
1 right careful
11 careful
11 right careful
11 left jump careful
10 right jump careful
34 right careful
21 right jump careful
166 right careful
21 right jump careful
1 right careful
1 right careful throw
21 right careful
11 right jump careful
10 left jump careful
1 left careful
11 careful
11 left careful
11 left careful sneak
11 right careful sneak
11 careful sneak
7 right careful sneak
4 careful sneak
1 careful use sneak
10 careful sneak
1 jump careful sneak
10 careful
11 left careful
12 careful
18 careful sneak
1 down sneak
2 down
19 left careful
3 left careful sneak
6 left careful
21 left jump careful
39 left careful
1 left jump careful sneak
20 left jump careful
1 left careful
14 right careful
8 right careful sneak
1 right jump careful sneak
10 right jump careful
10 left jump careful
15 left careful
8 left careful sneak
11 right careful sneak
11 careful sneak
1 careful use sneak
10 careful sneak
1 down sneak
2 down
8 careful
22 left careful
21 left jump careful
67 left careful
16 left jump careful
17 left careful
11 careful
22 left careful
21 left jump careful
89 left careful
11 right careful
21 right jump careful
34 right careful
21 right jump careful
23 right careful
21 right jump careful
100 right careful
52 right careful sneak
3 right careful
21 right jump careful
23 right careful
1 right careful use
186 right careful
11 right jump careful
10 jump careful
12 careful
11 left careful
11 careful
11 right jump careful
10 left jump careful
12 left careful
1 left careful use
10 left careful
11 careful
5 right careful
6 careful
1 careful throw
186 careful
110 right careful
21 right jump careful
133 right careful
6 right jump careful
49 right careful
6 right jump careful
4 right careful
