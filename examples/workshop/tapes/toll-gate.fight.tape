196 right
5
1 use           # talk
30
46 left
5
1 use           # show, with no gem
5
expect enemies("keeper")[1].state == "waiting" and not signalled("toll")
46 right
5
1 use           # talk
22 left
5
1 use           # fight
20
expect enemies("keeper")[1].state == "angry" and enemies("keeper")[1].vx < 0
