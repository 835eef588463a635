# Wins beetle-flats with every gem and no blind jump: gulch solve --gems --sighted --pace 11
77 right careful
21 right jump careful
34 right careful
1 right jump careful
65 right careful
11 careful
6 right careful
16 careful
11 right careful
11 careful
4 right careful
18 careful
11 right careful
11 careful
1 jump careful
10 careful
66 right careful
21 right jump careful
34 right careful
1 right jump careful
43 right careful
21 right jump careful
34 right careful
1 right jump careful
76 right careful
21 right jump careful
34 right careful
11 right jump careful
10 jump careful
1 careful
77 right careful
21 right jump careful
89 right careful
21 right jump careful
166 right careful
21 right jump careful
34 right careful
11 right jump careful
10 left jump careful
1 left careful
11 right careful
11 careful
11 left careful
11 right careful
11 careful
11 jump careful
10 right jump careful
23 right careful
33 left careful
11 left jump careful
10 right jump careful
1 right careful
11 careful
11 right careful
21 right jump careful
1 right careful
44 left careful
21 left jump careful
1 left careful
11 careful
11 left careful
21 left jump careful
89 left careful
1 left jump careful
54 left careful
21 left jump careful
34 left careful
21 left jump careful
23 left careful
22 right careful
11 left careful
11 left jump careful
10 right jump careful
12 right careful
33 left careful
11 careful
11 right careful
11 left careful
21 left jump careful
23 left careful
11 right careful
11 careful
21 left jump careful
144 left careful
21 left jump careful
23 left careful
11 careful
66 left careful
21 left jump careful
133 left careful
21 left jump careful
34 left careful
21 left jump careful
79 left careful
