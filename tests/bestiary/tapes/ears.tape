# Each turns to the noise in its own way, and settles again.
35 right
1 throw
60
expect enemies("hound")[1].state == "curious"
expect enemies("gunner")[1].facing == -1
40
expect enemies("sentry")[1].look > 90
600
expect enemies("hound")[1].state == "sleep"
expect enemies("gunner")[1].facing == 1
expect enemies("sentry")[1].look <= 30
expect player.spotted == 0
