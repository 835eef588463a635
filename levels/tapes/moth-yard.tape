# Wins moth-yard unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 11
66 right careful
1 right careful throw
175 right careful
1 right jump careful
43 right careful
11 left careful
21 left jump careful
188 left careful
88 right careful
21 right jump careful
56 right careful
21 right jump careful
23 right careful
1 right careful throw
10 right careful
22 careful
165 right careful
21 right jump careful
1 right careful
11 careful
22 right careful
11 left jump careful
10 right jump careful
34 right careful
21 right jump careful
34 right careful
11 right jump careful
10 left jump careful
1 left careful
11 careful
1 careful throw
21 careful
11 right jump careful
10 left jump careful
23 left careful
11 careful
11 jump careful
10 left jump careful
1 left careful
21 right jump careful
111 right careful
33 left careful
21 left jump careful
34 left careful
44 careful
1 careful use
10 careful
33 right careful
21 right jump careful
34 right careful
21 right jump careful
78 right careful
11 careful
6 left careful
5 careful
3 down
8 careful
110 right careful
21 right jump careful
45 right careful
11 right careful sneak
1 right jump careful sneak
1 right jump careful
4 right careful
5 right careful sneak
11 careful sneak
33 right careful sneak
1 right careful use sneak
10 right careful sneak
22 right careful
11 careful
8 right careful
3 careful
22 right careful
21 right jump careful
23 right careful
21 right jump careful
67 right careful
21 right jump careful
1 right careful
22 careful
22 left careful
21 right jump careful
1 right careful
22 careful
44 right careful
11 careful
11 jump careful
10 right jump careful
1 right careful
143 careful
5 right careful
28 careful
11 careful sneak
1 careful use sneak
10 careful sneak
11 right careful sneak
143 right careful
