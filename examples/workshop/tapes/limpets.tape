# gulch solve limpets.level --pace 15
30 right careful
21 right jump careful
54 right careful
15 careful
15 jump careful
6 right jump careful
24 right careful
21 right jump careful
39 right careful
11 right jump careful
34 right careful
15 careful
15 jump careful
6 right jump careful
60 right careful
