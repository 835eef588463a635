# Wins the-vault unseen and with every gem.
36 right careful
21 right jump careful
15 right careful
21 right jump careful
3 right careful
24 careful
21 jump careful
3 careful
72 right careful
9
60 right careful
60 left careful
12 right careful
48 careful
96 right careful
1 right careful throw
11 right careful
60 right careful sneak
1 right jump careful sneak
20 right jump careful
27 right careful
3 left careful
9 left careful sneak
12 sneak
7 right careful
5 careful
12 right careful
32 careful
3 down
33 careful
3 down
33 careful
3 down
13 careful
12 left careful
9
96 right careful
12 right careful sneak
1 right jump careful sneak
20 right jump careful
30 right careful
9 right careful sneak
1 right jump careful sneak
20 right jump careful
123 right careful
18
24 right careful
12 careful
5 right careful
7 careful
3 down
21 careful
12 right careful
21 right jump careful
27 right careful
18
7 right careful
5 careful
1 careful throw
11 careful
6 right careful
6 careful
32 careful sneak
4 careful
5 left careful
7 careful
12 careful sneak
1 careful throw sneak
227 careful sneak
24 right careful sneak
1 right jump careful sneak
23 right careful
10 careful
2 careful sneak
12 right careful sneak
24 right careful
12 left careful
12 careful
4 right careful
8 careful
1 careful use
11 careful
24 right careful
438
12 right careful
12 right careful sneak
12 left careful sneak
12 left careful
12
5 left careful
7 careful
12 careful sneak
24 left careful sneak
1 left jump careful sneak
5 left jump careful
6 left careful
1 left careful use
4 left careful
7 left careful sneak
1 left jump careful sneak
5 left jump careful
54 left careful
18
60 left careful
15
1 careful throw
35 careful
12 left careful
21 left jump careful
15 left careful
12 right careful
12 careful
5 left careful
19 careful
6 left careful
6 careful
1 careful use
11 careful
24 left careful
1 left careful throw
11 left careful
24 left careful sneak
1 left careful throw sneak
143 left careful sneak
1 left careful use sneak
11 left careful sneak
96 left careful
12
72 left careful
18
48 left careful
12
12 left careful
21 left jump careful
51 left careful
6
30 left careful
200 careful
6 jump careful
11 careful
3 careful sneak
6 left careful sneak
4 careful sneak
1 jump careful sneak
5 jump careful
11 careful
3 careful sneak
1 jump careful sneak
5 jump careful
11 careful
23 careful sneak
1 jump careful sneak
5 jump careful
11 careful
23 careful sneak
1 jump careful sneak
5 jump careful
11 careful
3 careful sneak
1 jump careful sneak
5 jump careful
11 careful
23 careful sneak
1 jump careful sneak
5 jump careful
11 careful
33 careful sneak
1 jump careful sneak
5 jump careful
11 careful
13 careful sneak
1 jump careful sneak
5 jump careful
11 careful
3 careful sneak
1 jump careful sneak
5 jump careful
14 careful
6 jump careful
4 careful
10 right careful
20 left careful
16 left jump careful
4 left careful
1 left careful use
9 left careful
10 right careful
10 left careful
6 left jump careful
14 left careful
10 right careful
15
3 right careful
7 careful
10 careful sneak
20 right careful sneak
1 right jump careful sneak
9 right jump careful
10 left jump careful
1 right jump careful
9 right careful
6 left careful
4 left careful sneak
6 left careful
4 left jump careful
2 right jump careful
11 right careful
7 right careful sneak
30 right careful
10 left careful
10 left careful sneak
20 right careful sneak
1 right jump careful sneak
9 right careful
8 careful
62 careful sneak
10 careful
7 left careful
23 careful
10 careful sneak
10 right careful sneak
10 careful sneak
20 left careful sneak
10 right careful sneak
20 left careful sneak
10 right careful sneak
10 right careful
10 left careful
10 left careful sneak
20 right careful sneak
20 careful sneak
10 careful
10 left careful
10 right careful
10 left careful
10 careful
4 right careful
6 careful
3 down
17 careful
30 right careful
10 right careful sneak
1 right jump careful sneak
5 right jump careful
11 right careful
13 right careful sneak
1 right careful throw sneak
29 right careful sneak
1 right jump careful sneak
9 right jump careful
11 left jump careful
15 left careful
4 left careful sneak
1 left jump careful sneak
5 left jump careful
11 left careful
3 left careful sneak
10 left careful
10
12 left careful
12 right careful
24 left careful
24 left careful sneak
12 careful sneak
12 left careful sneak
1 left jump careful sneak
15 left jump careful
8 left careful
12 careful
8 left careful
4 left careful sneak
6 sneak
1 careful throw
191 careful
6 left careful
6 careful
12 careful sneak
24 left careful sneak
1 left careful use sneak
11 left careful sneak
144 left careful
2 left jump careful
