# Wins searchlights unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 11
154 right careful
11 careful
21 jump careful
1 careful
11 left careful
11 right careful
11 left careful
55 right careful
11 careful
11 right careful
22 right careful sneak
11 careful sneak
9 right careful sneak
2 careful sneak
11 right careful sneak
1 right careful throw sneak
109 right careful sneak
1 right careful use sneak
10 right careful sneak
22 right careful
21 right jump careful
23 right careful
11 careful
11 jump careful
10 right jump careful
34 right careful
11 right jump careful
10 jump careful
1 careful
11 right careful
11 careful
99 right careful
11 careful
121 right careful
11 right jump careful
10 left jump careful
1 left careful
11 careful
33 right careful
21 right jump careful
23 right careful
21 right jump careful
12 right careful
11 left jump careful
10 right jump careful
12 right careful
11 left jump careful
10 right jump careful
34 right careful
11 left jump careful
10 right jump careful
56 right careful
22 careful
11 right careful
11 left careful
22 right careful
11 careful
6 left careful
5 careful
1 careful throw
10 careful
77 right careful
21 right jump careful
12 right careful
11 careful
6 right careful
5 careful
11 left careful
11 right careful
11 careful
11 left careful
11 careful
11 left careful
77 right careful
21 right jump careful
12 right careful
1 right careful throw
10 right careful
21 right jump careful
23 right careful
11 careful
1 careful use
10 careful
11 right careful
21 right jump careful
23 right careful
11 right jump careful
10 left jump careful
1 left careful
1 left careful use
10 left careful
11 careful
1 jump careful
10 careful
22 left careful
11 careful
11 left careful
21 left jump careful
23 left careful
33 careful
11 right careful
22 left careful
11 left jump careful
10 jump careful
1 careful
22 left careful
11 left jump careful
10 right jump careful
1 right careful
1 right careful use
10 right careful
11 left careful
21 left jump careful
12 left careful
33 right careful
11 left careful
21 left jump careful
67 left careful
16 left jump careful
17 left careful
11 right careful
11 left careful
21 left jump careful
89 left careful
11 right careful
21 right jump careful
34 right careful
21 right jump careful
23 right careful
21 right jump careful
364 right careful
11 right jump careful
1 right jump careful use
9 right jump careful
1 right careful
33 left careful
11 right jump careful
10 left jump careful
122 left careful
33 right careful
11 right jump careful
11 right careful
11 careful
6 right careful
5 careful
1 careful throw
21 careful
55 right careful
21 right jump careful
188 right careful
1 right jump careful
10 right careful
