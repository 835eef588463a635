20 right
20 right jump
12 right
30
expect enemies("woodlouse")[1].state == "curled"
expect #enemies("beetle") == 5
30
15 right
expect enemies("woodlouse")[1].vx == 24

# The player stays out of the alley, so it is the shell that clears it.
140
expect player.x < 20 and player.deaths == 0
expect #enemies("beetle") == 0
expect signalled("strike")
