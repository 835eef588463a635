# gulch solve return-to-sender.level
9 right careful
21 right jump careful
96 right careful
1 right jump careful
35 right careful
36 careful
9 right careful
1 right jump careful
112 right careful
