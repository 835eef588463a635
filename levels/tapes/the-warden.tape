# Wins the-warden unseen and with every gem.
36 right careful
21 right jump careful
27 right careful
6
72 right careful
72 left careful
6
24 left careful
12 left jump careful
9 right jump careful
3 right careful
12 left careful
12 right careful
12 left careful
12 right careful
9
2 left
12
1 throw
216
1 use
30
168 right careful
21 right jump careful
27 right careful
12 left careful
12 right careful
12 left careful
12 careful
12 right careful
12 careful
7 left careful
5 careful
3 down
21 careful
214
48 left careful
24 left careful sneak
13 sneak
100
1 use
30
34 left
20
1 throw
220
72 left
20
1 throw
60
60 left careful
1 use
60
12 right careful
16 right jump careful
20 right careful
12 left careful
10
96 left careful
16 left jump careful
8 left careful
12 right careful
32 careful
3 down
13 careful
255
110 right careful sneak
1 use sneak
20
120 right careful
19
2 left
12
1 throw
190
98 right
1 use
24 right
30
156 left
40
1 use
60
48 right careful
12
24 right careful
12 left careful
12 careful
1 careful use
11 careful
204 left careful
299 right careful
