# Before the checkpoint, a retry takes the jump away and puts the boots back.
50 right
expect player.air_jumps == 1
1 retry
2
expect player.air_jumps == 0 and enemies("boots")[1].state == "lying"

# After it, the jump is kept, and there is no second pair.
90 right
1 retry
2
expect player.air_jumps == 1 and enemies("boots")[1].state == "taken"
60 left
expect player.x < 10 and player.air_jumps == 1
