# Wins crossfire unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
60 right careful
21 right jump careful
27 right careful
1 right jump careful
11 right careful
12 careful
24 right careful
12 left careful
12 left jump careful
9 right jump careful
39 right careful
21 right jump careful
30 right careful
33 right careful sneak
1 right jump careful sneak
23 right careful
1 right careful use
9 right careful
2 right careful sneak
24 right careful
6 right jump careful
30 right careful
21 right jump careful
75 right careful
24 right careful sneak
12 careful sneak
12 careful
12 left careful
12 careful
3 right careful
9 careful
12 careful sneak
12 right careful sneak
12 careful sneak
1 careful throw sneak
11 careful sneak
12 right careful sneak
12 left careful sneak
36 right careful sneak
1 right careful throw sneak
83 right careful sneak
12 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
180 right careful
21 right jump careful
27 right careful
12 left careful
12 right careful
36 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
12 right careful
12 left careful
12 careful
12 right careful
21 right jump careful
135 right careful
1 right careful throw
11 right careful
21 right jump careful
3 right careful
12 left careful
24 right careful
1 right careful throw
11 right careful
12 left careful
12 left careful sneak
12 careful sneak
1 jump careful sneak
11 jump careful
9 left jump careful
15 left careful
12 right careful
12 careful
2 right careful
22 right careful sneak
12 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
12 right careful
12 careful
7 right careful
5 careful
12 careful sneak
24 right careful sneak
1 right jump careful sneak
10 right jump careful
13 right careful
1 right careful use
1 right careful
10 right careful sneak
216 right careful
6 right jump careful
6 right careful
12 left careful
12 right careful
12 right jump careful
9 left jump careful
3 left careful
48 careful
1 jump careful
11 careful
1 careful throw
11 careful
1 careful use
11 careful
12 left careful
12 left jump careful
9 jump careful
27 careful
21 jump careful
39 careful
21 jump careful
39 careful
12 jump careful
9 left jump careful
87 left careful
2 left jump careful
