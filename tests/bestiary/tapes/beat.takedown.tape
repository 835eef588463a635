# Wait in the grass until he walks away, run up behind him, and take him down.
25 right
170
expect enemies("guard")[1].facing == 1
190 right careful
1 right careful use
expect #enemies("guard") == 0 and #enemies("fallen") == 1
99 right
expect player.won and player.spotted == 0
