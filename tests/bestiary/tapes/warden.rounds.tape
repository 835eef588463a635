# In a plain room every attack ends in a charge, so that a wall serves for all three rounds.
12 left
1 throw
270
expect enemies("warden")[1].state == "dazed" and player.deaths == 0  # he ran over the grass
1 use
100
expect enemies("warden")[1].state == "bombard" and enemies("warden")[1].hp == 2
30
20 left  # off the mark
1 throw
220
expect enemies("warden")[1].state == "dazed"
1 use
100
expect enemies("warden")[1].state == "leap" and enemies("warden")[1].hp == 1
250
expect enemies("warden")[1].state == "dazed"
1 use
expect #enemies("warden") == 0 and player.deaths == 0
