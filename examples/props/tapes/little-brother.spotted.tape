22 right
1 use           # come along
45 right
10
1 use           # wait here, in the open
40 right
expect player.hidden and not enemies("brother")[1].hidden
100
expect player.spotted == 0
60
expect player.spotted == 1 and enemies("guard")[1].last_seen.x == enemies("brother")[1].x
90
expect #enemies("brother") == 0 and player.deaths == 1
