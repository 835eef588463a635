48 right
10
1 use
expect player.x == 48.5
1
1 use
expect player.x == 14.5
1
1 use
40 right
10
1 use
expect player.x == 26.5 and player.gems == 1
