# A lever that was pulled before the checkpoint is still pulled after a retry.
10
expect enemies("lever")[1].state == "up"
1 use
50 right
1 retry
5
expect player.x > 10 and enemies("lever")[1].state == "down"
