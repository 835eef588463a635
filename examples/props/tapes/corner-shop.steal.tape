60 right
1 use
40 right
expect enemies("shopkeeper")[1].state == "selling"
30 right
expect enemies("shopkeeper")[1].state == "angry" and player.pebbles == 2

# There is no outrunning him.
90 right careful
20 right jump
50 right
expect player.deaths == 1
