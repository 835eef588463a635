# Wait in the grass until he walks away, run until he might hear, sneak up and take him down.
25 right
170
expect enemies("guard")[1].facing == 1
120 right careful
175 right careful sneak
1 right careful sneak use
expect #enemies("guard") == 0 and #enemies("fallen") == 1
99 right
expect player.won and player.spotted == 0
