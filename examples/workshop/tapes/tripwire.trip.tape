50 right
expect not signalled("tripped")
10 right
expect enemies("tripwire")[1].state == "tripped" and signalled("tripped")
expect enemies("tripwire")[2].state == "armed"
40
expect enemies("beetle")[1].y == player.y
