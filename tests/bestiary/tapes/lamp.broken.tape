# A broken one does not.
1 throw
60
expect enemies("lamp")[1].state == "broken"
40 right
300
expect not player.lit and player.spotted == 0
expect enemies("guard")[1].state == "patrol"
