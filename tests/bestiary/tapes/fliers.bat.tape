# The bat swoops at where the player was.
45
expect enemies("bat")[1].state == "swoop"
60 right
expect enemies("bat")[1].y > 11 and player.deaths == 0
300
expect enemies("bat")[1].state == "roost"
