55 right
expect enemies("stamp")[2].state == "creaking" and player.alive
11 right
20
expect player.deaths == 1
