30 right
55
expect enemies("wind")[1].state == "lull" and player.x < 11
expect enemies("beetle")[1].x == 13.5

# No button is down. The gust moves both, and the beetle goes over the edge.
15
expect player.x > 11 and player.vx == 0
expect enemies("beetle")[1].x > 15
30
expect #enemies("beetle") == 0
