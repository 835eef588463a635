# From behind, the key is nearer than its wearer, and lifting it is no takedown.
150 right sneak careful
expect tile_at { x = 40.5, y = 5 } ~= " "
1 use sneak
2 sneak
expect enemies("key")[2].state == "taken" and enemies("guard")[2].state == "patrol" and player.takedowns == 0
expect tile_at { x = 40.5, y = 5 } == " "
