# Wins the-warden unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 14
42 right careful
1 right jump careful
27 right careful
14 careful
28 right careful
56 left careful
154 right careful
21 right jump careful
35 right careful
14 left careful
1 left jump careful
167 left careful
1 left careful throw
125 left careful
1 left careful use
13 left careful
182 right careful
1 right jump careful
55 right careful
14 careful
14 right careful
1 right jump careful
1 right careful
40 careful
98 left careful
14 left jump careful
1 left jump careful use
1 left jump careful
54 left careful
16 left jump careful
12 left careful
1 left careful use
13 left careful
1 left jump careful
27 left careful
28 right careful
14 careful
14 right careful
1 right careful use
4 right careful
9 careful
126 left careful
14 careful
14 left careful
1 left jump careful
1 left careful
40 careful
154 right careful
1 right jump careful
27 right careful
14 careful
4 left careful
10 careful
1 careful throw
209 careful
84 right careful
14 careful
4 left careful
10 careful
1 careful use
13 careful
140 left careful
14 careful
14 left careful
9 right careful
5 careful
14 right careful
14 left careful
1 left jump careful
27 left careful
28 right careful
14 careful
14 left careful
56 right careful
14 careful
7 right careful
7 careful
1 careful use
13 careful
210 left careful
126 right careful
21 right jump careful
35 right careful
14 careful
14 jump careful
7 right jump careful
147 right careful
210 left careful
1 left careful throw
27 left careful
84 careful
14 left careful
1 left jump careful
1 left careful
40 careful
142 right careful
