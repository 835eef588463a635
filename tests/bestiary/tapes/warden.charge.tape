# He charges at what he sees, after a second's warning. Until he is dazed there is no taking him down.
60 right
expect enemies("warden")[1].state == "charge"
48
expect enemies("warden")[1].x == 35.5
22
1 use
19
expect player.deaths == 1 and enemies("warden")[1].hp == 3
20
expect enemies("warden")[1].state == "wait" and enemies("warden")[1].x > 10  # with no wall in the way, he pulls up
