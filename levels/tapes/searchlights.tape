# Wins searchlights unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 10
150 right careful
10 careful
10 right careful
10 left careful
10 careful
10 careful sneak
10 left careful sneak
1 left jump careful sneak
9 left careful
10 right careful
14 left careful
156 left careful sneak
10 right careful sneak
60 right careful
1 right careful throw
9 right careful
40 careful
3 right careful
7 careful
10 careful sneak
20 right careful sneak
1 right jump careful sneak
19 right careful
1 right careful use
13 right careful
6 right careful sneak
120 right careful
16 right jump careful
34 right careful
21 right jump careful
59 right careful
1 right jump careful
49 right careful
10 careful
5 right careful
5 careful
10 right careful
20 right jump careful
1 jump careful
9 careful
20 left careful
1 left careful throw
9 left careful
10 right careful
40 careful
40 right careful
10 careful
120 right careful
10 careful
6 right careful
14 careful
6 right careful
4 careful
21 jump careful
9 careful
30 right careful
20 right jump careful
1 jump careful
29 careful
10 jump careful
11 left jump careful
39 left careful
20 left jump careful
1 right jump careful
9 right careful
1 right careful use
29 right careful
21 right jump careful
159 right careful
10 left careful
21 left jump careful
49 left careful
1 left jump careful
39 left careful
10 right careful
21 right jump careful
29 right careful
21 right jump careful
29 right careful
21 right jump careful
59 right careful
21 right jump careful
19 right careful
10 right jump careful
1 right jump careful use
10 right jump careful
39 right careful
21 right jump careful
19 right careful
10 right jump careful
11 jump careful
9 careful
1 careful use
9 careful
1 jump careful
309 careful
10 right careful
68 careful
2 down
1 right down
19 right careful
1 right jump careful
119 right careful
1 right careful throw
169 right careful
1 right careful throw
109 right careful
60 careful
10 right careful
1 right jump careful
9 right careful
10 careful
10 left careful
10 careful
21 right jump careful
19 right careful
1 right careful use
109 right careful
6 right jump careful
54 right careful
2 right jump careful
