# Wins the-warden another way on each floor.
36 right careful
21 right jump careful
27 right careful
6
120 right careful
12 careful
20 right careful
4 careful
12 right careful
12 right careful sneak
6 right careful
6 right jump careful
15 jump careful
41 careful
4 careful sneak
3 sneak
60 left careful sneak
1 use sneak
30 sneak
48 right careful
21 right jump careful
27 right careful
32 careful
3 down
13 careful
205
10 left
1 use
20
24 left careful
48 left careful sneak
12 sneak
400
1 use
30
42 left
20 far
1 throw far
50 far
110 left careful
1 use
60
72 left careful
12 left jump careful
4 jump careful
40 careful
3 down
13 careful
251
110 right careful sneak
1 use sneak
20 sneak
40 right sneak
1 use sneak
10 sneak
230 right sneak
20 sneak
1 throw
50
60 right careful
1 use
60
48 right careful
12 careful
4 left careful
8 careful
1 careful use
11 careful
132 left careful
12 careful
12 left careful
2 left jump careful
14 jump careful
176 careful
48 right careful
12 careful
4 right careful
8 careful
1 careful use
11 careful
84 right careful
1 right jump careful
10 right careful
