# The flock drifts towards a noise.
70 right
1 throw
70
expect enemies("moth")[1].state == "drawn"
100
expect math.abs(enemies("moth")[1].y - 12) < 4
200
expect enemies("moth")[1].state == "drift"
