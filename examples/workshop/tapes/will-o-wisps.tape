# gulch solve will-o-wisps.level --pace 15
105 right careful
1 right jump careful
44 right careful
21 right jump careful
39 right careful
21 right jump careful
9 right careful
23 careful
3 down
4 careful
30 right careful
15 careful
30 right careful
60 careful
28 left careful
2 left
15 careful
15 left careful
1 left jump careful
20 jump careful
24 careful
35 right careful
