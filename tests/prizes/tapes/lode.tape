1
expect not player.lit
150 right
expect player.x > 30 and player.lit
