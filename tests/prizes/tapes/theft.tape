# The roster gets the fallen up and makes everybody wary. The watchdog rises, the sweep changes
# his post, and the flood lifts a hound to the floor above.
60 right sneak careful
1 use sneak
10
expect #enemies("guard") == 1 and enemies("guard")[1].vision.range == 24
expect enemies("watchdog")[1].state == "sleep" and enemies("hound")[1].y == 16
60 left
600
expect #enemies("guard") == 2 and enemies("guard")[2].vision.range == 30
expect enemies("watchdog")[1].state == "prowl"
expect math.abs(enemies("sweep")[1].x - 56.5) < 1.5 and enemies("sweep")[1].facing == 1
expect enemies("hound")[1].y == 6
