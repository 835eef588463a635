# Wins crossfire unseen and with every gem.
60 right careful
21 right jump careful
27 right careful
1 right jump careful
11 right careful
24 careful
24 right careful
12 left careful
12 left jump careful
9 right jump careful
39 right careful
21 right jump careful
27 right careful
12 left careful
15
5 right careful
43 careful
1 careful throw
11 careful
36 left careful
21 left jump careful
39 left careful
21 left jump careful
51 left careful
12 careful
1 careful use
11 careful
12 right careful
21 right jump careful
27 right careful
21 right jump careful
3 right careful
24 left careful
156 right careful
21 right jump careful
30 right careful
9 right careful sneak
1 right careful throw sneak
59 right careful sneak
1 right jump careful sneak
20 right jump careful
15 right careful
12 left careful
3 careful
9 careful sneak
1 careful use sneak
11 careful sneak
12 right careful sneak
1 right jump careful sneak
5 right jump careful
11 right careful
7 right careful sneak
6 right careful
6 right jump careful
30 right careful
6 right careful sneak
1 right jump careful sneak
20 right jump careful
3 right careful
17 careful
31 careful sneak
12 right careful sneak
12 right careful
60 left careful
12
300 careful
10 jump careful
11 right jump careful
9 right careful
10 careful
10 left careful
10 careful
210 careful sneak
10 right careful sneak
20 right careful
10 careful
10 careful sneak
10 right careful sneak
10 left careful sneak
10 careful sneak
10 right careful sneak
1 right jump careful sneak
20 right jump careful
79 right careful
5
7 right careful
5 careful
1 careful throw
35 careful
6 right careful
18 careful
6 right careful
6 careful
12 careful sneak
24 right careful sneak
1 right careful use sneak
32 right careful sneak
1 right careful use sneak
2 right careful sneak
72 right careful
12
120 right careful
15
12 right careful
21 right jump careful
3 right careful
12 careful
15 right careful
33 right careful sneak
1 right careful throw sneak
191 right careful sneak
1 right jump careful sneak
20 right jump careful
54 right careful
9 right careful sneak
24 right careful
9
12 right careful
12 left careful
12 careful
7 left careful
5 careful
12 left careful
12 right careful
1 right careful use
23 right careful
1 right careful throw
23 right careful
21 right jump careful
3 right careful
48 careful
3
12 careful sneak
12 right careful sneak
1 right jump careful sneak
23 right careful
1 right careful use
4 right careful
7 right careful sneak
12 careful sneak
1 careful throw sneak
107 careful sneak
48 right careful sneak
12 left careful sneak
12 careful sneak
1 careful use sneak
11 careful sneak
36 left careful sneak
36 left careful
9
10 jump careful
11 right jump careful
9 right careful
10 left jump careful
11 right jump careful
99 right careful
21 right jump careful
9 right careful
120 careful
1 jump careful
19 careful
40 right careful
15
150 right careful
10 careful
21 jump careful
49 careful
21 jump careful
19 careful
20 left careful
10 right careful
6 right jump careful
4 right careful
10 left careful
1 left jump careful
9 left careful
10 right careful
6 right jump careful
234 right careful
10 left careful
21 left jump careful
19 left careful
30 right careful
10 careful
21 jump careful
29 careful
10 left careful
10 careful
10 right careful
40 careful
21 jump careful
9 careful
1 careful throw
69 careful
21 jump careful
9 careful
10 right careful
1 right careful use
9 right careful sneak
10 left careful sneak
1 left jump careful sneak
20 left jump careful
29 left careful
1 right careful
9 right careful sneak
10 left careful sneak
10 right careful sneak
1 right jump careful sneak
9 right jump careful
11 left jump careful
30 left careful
9 left careful sneak
1 left jump careful sneak
20 left jump careful
16 left careful
3 left careful sneak
87 left careful
