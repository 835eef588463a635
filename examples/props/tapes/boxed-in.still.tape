35 right
1 use
20 right
expect enemies("box")[1].x == player.x and not player.hidden
10
expect player.hidden

# He walks right over the box.
390
expect enemies("guard")[1].x < player.x - 5 and enemies("guard")[1].state == "patrol"
expect player.spotted == 0
1 use
2
expect enemies("box")[1].state == "empty" and not player.hidden
