55 right        # lure the first, and climb over it
20 left
30
20 right jump
40 right
45              # the second has dropped too
20 right jump
85 right        # the third is the lift
15 left
40
20 right jump
12 right
25
expect player.y == 24 and enemies("stamp")[1].state == "resting"

# No button is down, yet the player goes up with it.
200
expect player.y < 10 and player.on_ground
expect math.abs(player.y - (enemies("stamp")[1].y - 4)) < 0.01
