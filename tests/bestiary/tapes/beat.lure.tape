# A pebble draws him off his beat, and he comes back.
25 right
1 throw
50
expect enemies("guard")[1].state == "curious"
200
expect enemies("guard")[1].x < 25
300
expect enemies("guard")[1].state == "patrol"
expect enemies("guard")[1].x > 30 and player.spotted == 0
