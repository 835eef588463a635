# Once its wearer is down, a key lies where he stood, and a touch picks it up.
40 left careful
1 use
5
expect player.takedowns == 1 and enemies("key")[1].x == 4.5 and tile_at { x = 42.5, y = 5 } ~= " "
20 left
expect enemies("key")[1].state == "taken" and tile_at { x = 42.5, y = 5 } == " "
