# gulch solve borer.level --pace 15
178 right careful
2 right
30 careful
1 jump careful
14 careful
15 right careful
45 left careful
15 careful
30 left careful
1 left jump careful
29 left careful
15 careful
15 right careful
15 careful
15 left careful
15 careful
240 right careful
