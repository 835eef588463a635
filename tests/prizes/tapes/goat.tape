# It eats the grass round a player who stays in it, and no more.
55 right
60
expect player.hidden
60
expect not player.hidden and tile_at { x = 20.5, y = 3 } == '"'
