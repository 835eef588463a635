# While the player stands still, so does the mimic, and the miser makes for the nearest gem.
150
expect enemies("mimic")[1].x == 69.5
expect enemies("miser")[1].vx < 0 and enemies("miser")[1].vy < 1

# At a run, the tracker's goal falls behind, and the mimic comes on.
80 right
expect enemies("tracker")[1].last_seen.x < player.x - 5
expect enemies("mimic")[1].vx < -8
expect enemies("cutter")[1].vx < 0
