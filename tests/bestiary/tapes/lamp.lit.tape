# The lamp gives the player away.
expect not player.lit
40 right
40
expect player.lit and player.spotted == 1
