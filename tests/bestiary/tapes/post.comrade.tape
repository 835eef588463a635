# The keeper's fall opens his gate. His comrade finds him and wakes him, and both are wary.
120 right careful sneak
1 use
expect signalled "clear" and player.takedowns == 1
55 left
300
expect enemies("guard")[1].state == "curious"
280
expect math.abs(enemies("guard")[1].x - enemies("fallen")[1].x) < 1
1500
expect #enemies("fallen") == 0 and player.spotted == 0
expect enemies("guard")[1].state == "patrol" and enemies("guard")[1].vars.wary
expect enemies("guard")[2].state == "patrol" and enemies("guard")[2].vars.wary
expect math.abs(enemies("guard")[1].x - 20.5) < 1 and enemies("guard")[1].facing == 1
