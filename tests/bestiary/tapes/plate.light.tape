# The player is too light.
60 right sneak
120
expect math.abs(player.x - 8.5) < 2.5 and enemies("plate")[1].state == "up"
