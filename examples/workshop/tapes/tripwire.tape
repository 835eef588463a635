50 right
42              # each beam blinks off in its turn
35 right
30
60 right
75
200 right
