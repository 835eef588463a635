# The keeper's fall opens his gate, and his comrade finds him, once.
100 right careful
1 use
expect signalled "clear"
55 left
320
expect enemies("guard")[1].state == "curious"
280
expect math.abs(enemies("guard")[1].x - enemies("fallen")[1].x) < 1
1500
expect enemies("guard")[1].state == "patrol" and player.spotted == 0
