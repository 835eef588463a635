60 right
1 use
10 right
expect player.holding.kind == "lantern" and player.lit
1 use
100 right
expect player.pebbles == 0 and enemies("shopkeeper")[1].state == "content"
expect player.spotted == 0
