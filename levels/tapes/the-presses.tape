# Wins the-presses unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
84 right careful
12 careful
6 left careful
6 careful
252 right careful
12 careful
1 careful throw
191 careful
156 right careful
11 right jump careful
25 right careful
84 careful
12 right careful
7 left careful
5 careful
21 jump careful
27 careful
12 left careful
72 right careful
12 right jump careful
9 left jump careful
27 left careful
12 right careful
12 left careful
12 right careful
12 left careful
12 right careful
12 left careful
21 left jump careful
39 left careful
1 left jump careful
107 left careful
12 careful
12 jump careful
9 left jump careful
15 left careful
12 careful
24 right careful
12 right jump careful
9 left jump careful
15 left careful
12 right careful
12 left careful
1 left careful throw
59 left careful
48 careful
72 left careful
12 left jump careful
1 left jump careful use
8 left jump careful
27 left careful
16 left jump careful
68 left careful
60 careful
24 left careful
11 left jump careful
25 left careful
21 left jump careful
3 left careful
12 careful
12 left careful
16 left jump careful
8 left careful
12 right careful
12 careful
21 jump careful
3 careful
36 right careful
21 right jump careful
3 right careful
24 careful
12 jump careful
9 right jump careful
111 right careful
12 careful
144 right careful
48 right careful sneak
1 right careful use sneak
11 right careful sneak
12 right careful
11 right jump careful
25 right careful
12 left careful
12 careful
21 jump careful
27 careful
21 jump careful
15 careful
240 left careful
21 left jump careful
39 left careful
12 right careful
12 left careful
12 left jump careful
4 right jump careful
8 right careful
24 careful
21 jump careful
39 careful
12 jump careful
9 left jump careful
3 left careful
12 right careful
24 careful
12 left careful
18 left jump careful
30 left careful
12 left jump careful
9 right jump careful
3 right careful
36 careful
12 jump careful
9 right jump careful
3 right careful
36 left careful
60 careful
72 left careful
2 left jump careful
22 left careful
24 careful
12 left careful
12 left jump careful
2 right jump careful
22 right careful
12 left careful
21 left jump careful
51 left careful
1 left jump careful
76 left careful
