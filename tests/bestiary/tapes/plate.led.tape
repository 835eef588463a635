# A pebble leads him onto it, even over ice.
1 throw near
60
expect enemies("plate")[1].state == "up"
150
expect enemies("plate")[1].state == "down" and tile_at { x = 40.5, y = 7 } == " "
