# Left alone, everyone keeps to a beat of his own, also those whose rooms were pasted.
expect #enemies("guard") == 5 and #enemies("helmet") == 4
1200
expect enemies("guard")[2].state == "patrol" and math.abs(enemies("guard")[2].x - 118) < 16
expect player.x == 3.5
