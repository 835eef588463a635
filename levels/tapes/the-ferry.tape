# Wins the-ferry unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
216 right careful
21 right jump careful
51 right careful
12 right jump careful
9 left jump careful
3 left careful
120 careful
24 right careful
21 right jump careful
15 right careful
12 left careful
12 right careful
21 right jump careful
111 right careful
12 careful
84 right careful
21 right jump careful
39 right careful
21 right jump careful
39 right careful
21 right jump careful
27 right careful
12 right jump careful
9 left jump careful
3 left careful
12 careful
12 jump careful
9 left jump careful
63 left careful
21 left jump careful
111 left careful
216 right careful
21 right jump careful
15 right careful
21 right jump careful
27 right careful
24 left careful
240 careful
1 jump careful
11 careful
12 right careful
12 careful
21 right jump careful
3 right careful
36 careful
108 right careful
84 left careful
12 left jump careful
9 right jump careful
27 right careful
12 left jump careful
9 right jump careful
111 right careful
21 right jump careful
147 right careful
84 careful
1 jump careful
59 careful
12 right careful
21 right jump careful
183 right careful
12 right jump careful
9 jump careful
3 careful
24 left careful
12 right careful
21 right jump careful
15 right careful
12 careful
1 left jump careful
23 left careful
84 right careful
1 right careful use
11 right careful
21 right jump careful
27 right careful
21 right jump careful
3 right careful
24 careful
48 right careful
6 right jump careful
4 right careful
