280 right
60
expect enemies("crate")[1].x > 35

# Well within his range, and in front of him.
expect enemies("guard")[1].x - player.x < enemies("guard")[1].vision.range - 4
expect enemies("guard")[1].suspicion == 0 and player.spotted == 0
expect not line_of_sight(enemies("guard")[1], player)
