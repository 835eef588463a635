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
120 left careful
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
39 left careful
12 right jump careful
9 left jump careful
27 left careful
12 right careful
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
75 right careful
36 careful
144 right careful
60 careful
7 right careful
89 careful
1 careful use
11 careful
108 right careful
11 right jump careful
1 right careful
48 careful
12 right careful
1 right jump careful
11 right careful
12 left careful
24 careful
12 jump careful
9 right jump careful
3 right careful
24 left careful
21 left jump careful
39 left careful
21 left jump careful
51 left careful
21 left jump careful
27 left careful
12 left jump careful
6 jump careful
6 careful
12 left careful
1 left jump careful
35 left careful
21 left jump careful
15 left careful
12 right jump careful
1 left jump careful
23 left careful
144 careful
12 left careful
2 left jump careful
82 left careful
19 left jump careful
53 left careful
1 left jump careful
76 left careful
