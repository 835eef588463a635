# Wins the-presses unseen, with every gem and no blind jump: gulch solve --unseen --gems --sighted --pace 12
84 right careful
96 careful
180 right careful
24 careful
6 right careful
18 careful
6 right careful
6 careful
11 jump careful
25 careful
5 left careful
103 careful
24 right careful
48 careful
108 right careful
2 right jump careful
82 right careful
156 careful
11 jump careful
25 careful
1 jump careful
35 careful
21 jump careful
27 careful
21 jump careful
39 careful
1 jump careful
11 careful
252 left careful
60 careful
21 jump careful
3 careful
12 left careful
24 right careful
60 left careful
36 careful
21 jump careful
3 careful
36 left careful
21 left jump careful
27 left careful
1 left careful use
47 left careful
12 careful
24 left careful
11 left jump careful
25 left careful
21 left jump careful
3 left careful
24 careful
12 left careful
1 left jump careful
35 left careful
12 careful
21 jump careful
15 careful
21 jump careful
3 careful
12 left jump careful
9 right jump careful
15 right careful
12 careful
12 jump careful
9 right jump careful
279 right careful
11 right jump careful
1 right careful
1 right careful use
23 right careful
11 right jump careful
13 right careful
12 careful
21 jump careful
27 careful
21 jump careful
39 careful
12 jump careful
9 left jump careful
219 left careful
21 left jump careful
75 left careful
19 left jump careful
17 left careful
21 left jump careful
3 left careful
24 careful
12 left careful
21 left jump careful
51 left careful
1 left jump careful
79 left careful
