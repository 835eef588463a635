# Sent past his post after a pebble, he looks at it with his back to the thrower.
1 throw far
140
expect enemies("guard")[1].x > 26 and enemies("guard")[1].facing == 1
150
expect enemies("guard")[1].state == "curious" and enemies("guard")[1].facing == 1
