# Wins the-mint unseen: gulch solve --unseen --pace 12
60 right careful
12 right jump careful
1 right jump careful throw
8 right jump careful
3 right careful
12 left careful
12 right careful
12 careful
12 jump careful
9 right jump careful
27 right careful
1 right careful use
83 right careful
21 right jump careful
27 right careful
21 right jump careful
111 right careful
12 right jump careful
9 jump careful
3 careful
12 right careful
1 right careful throw
239 right careful
21 right jump careful
27 right careful
12 left careful
48 careful
12 careful sneak
12 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
36 right careful
21 right jump careful
99 right careful
21 right jump careful
20 right careful
19 right careful sneak
6 right careful
21 right jump careful
24 right careful
9 right careful sneak
48 right careful
21 right jump careful
75 right careful
1 right jump careful
23 right careful
19 right careful sneak
5 right careful
21 right jump careful
63 right careful
21 right jump careful
39 right careful
21 right jump careful
87 right careful
12 careful
1 careful use
11 careful
12 right careful
12 careful
12 right careful
2 right jump careful
19 jump careful
51 careful
36 left careful
12 careful
5 left careful
19 careful
12 careful sneak
12 right careful sneak
12 left careful sneak
12 careful sneak
12 careful
3 right careful
9 careful
24 left careful
204 left careful sneak
1 left careful use sneak
11 left careful sneak
48 left careful
21 left jump careful
63 left careful
21 left jump careful
3 left careful
1 left careful use
35 left careful
12 left careful sneak
1 left jump careful sneak
20 left jump careful
15 left careful
1 left jump careful sneak
5 left jump careful
11 left careful
7 left careful sneak
1 left jump careful sneak
5 left jump careful
11 left careful
7 left careful sneak
1 left jump careful sneak
5 left jump careful
11 left careful
7 left careful sneak
6 left careful
6 left jump careful
24 left careful
1 left jump careful sneak
20 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
3 left careful
1 left careful throw
11 left careful
12 right careful
3 left careful
9 left careful sneak
1 left careful throw sneak
95 left careful sneak
1 left careful use sneak
11 left careful sneak
120 left careful
21 left jump careful
63 left careful
21 left jump careful
99 left careful
44 left careful sneak
4 left careful
21 left jump careful
3 left careful
12 careful
6 left careful
6 careful
3 down
21 careful
6 left careful
6 careful
1 careful throw
11 careful
6 left careful
18 careful
12 careful sneak
1 careful use sneak
11 careful sneak
12 left careful sneak
120 left careful
12 careful
12 left careful
2 left jump careful
19 jump careful
111 careful
48 right careful
21 right jump careful
75 right careful
21 right jump careful
75 right careful
24 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 left careful sneak
12 right careful sneak
1 right careful throw sneak
167 right careful sneak
36 right careful
21 right jump careful
27 right careful
21 right jump careful
27 right careful
21 right jump careful
39 right careful
1 right careful throw
23 right careful
12 right jump careful
9 jump careful
3 careful
12 left careful
12 right careful
12 careful
1 careful throw
35 careful
3 right careful
9 careful
12 careful sneak
96 right careful sneak
12 careful sneak
1 careful throw sneak
23 careful sneak
44 careful
24 careful sneak
24 careful
4 careful sneak
12 left careful sneak
12 right careful sneak
1 right jump careful sneak
20 right jump careful
13 right careful
2 right careful sneak
6 right careful
6 right jump careful
21 right careful
3 right careful sneak
1 right jump careful sneak
20 right jump careful
23 right careful
4 right careful sneak
1 right jump careful sneak
20 right jump careful
20 right careful
7 right careful sneak
24 right careful
21 right jump careful
63 right careful
60 right careful sneak
1 right careful use sneak
11 right careful sneak
156 right careful
12 right careful sneak
12 careful sneak
12 careful
5 left careful
7 careful
5 right careful
7 careful
12 careful sneak
48 right careful sneak
1 right jump careful sneak
20 right jump careful
13 right careful
14 right careful sneak
1 right careful throw sneak
11 right careful sneak
12 right careful
6 right jump careful
6 right careful
12 careful
