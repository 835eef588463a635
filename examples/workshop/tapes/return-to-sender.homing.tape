9 right
21 right jump
70 right
expect #enemies("rocket") == 1 and enemies("launcher")[1].state == "firing"
60 right
expect enemies("rocket")[1].vx < 0

# The player has run under it, so it turns round, and comes down by its own launcher.
20 right
10
expect enemies("rocket")[1].vx > 0
40 right
expect #enemies("launcher") == 0 and signalled("wrecked") and player.alive
