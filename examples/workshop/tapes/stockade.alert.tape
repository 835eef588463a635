70 right
45 left
260
expect shared.phase == "calm" and enemies("bruiser")[1].state == "asleep"

# One kite sees the player, and the whole squad is up, even those far away.
20
expect shared.phase == "alert"
expect enemies("kite")[2].state == "shadowing" and enemies("bruiser")[2].state == "charging"

# Hidden in the grass on the ledge, the player waits it out.
20 jump
320
expect shared.phase == "calm" and player.deaths == 0
expect enemies("kite")[2].state == "circling" and enemies("bruiser")[2].state == "returning"
