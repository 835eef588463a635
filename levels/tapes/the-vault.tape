# Wins the-vault unseen and with every gem: gulch solve --unseen --gems --sighted --pace 12
36 right careful
21 right jump careful
15 right careful
12 right jump careful
9 jump careful
3 careful
12 left jump careful
9 right jump careful
135 right careful
12 careful
12 right careful
12 left careful
21 left jump careful
27 left careful
12 careful
4 right careful
44 careful
120 right careful
12 careful
4 right careful
20 careful
6 right careful
6 careful
12 jump careful
9 right jump careful
159 right careful
132 careful
1 careful use
95 careful
1 careful use
11 careful
180 right careful
1 right careful use
59 right careful
12 careful
7 left careful
5 careful
3 down
29 careful
3 down
33 careful
3 down
25 careful
36 right careful
144 careful
1 jump careful
11 careful
1 careful use
23 careful
7 right careful
53 careful
1 careful use
11 careful
48 right careful
1 right careful use
47 right careful
12 careful
168 left careful
12 careful
6 right careful
6 careful
3 down
29 careful
3 down
33 careful
3 down
1 careful
96 left careful
16 left jump careful
32 left careful
16 left jump careful
8 left careful
36 careful
12 left careful
16 left jump careful
56 left careful
16 left jump careful
20 left careful
21 left jump careful
15 left careful
12 right jump careful
9 left jump careful
15 left careful
12 careful
12 jump careful
9 left jump careful
15 left careful
204 careful
108 left careful
1 left careful use
35 left careful
6 left jump careful
6 left careful
1 left careful use
210 left careful
