# The sentry suspects, then spots, and everyone answers its call.
60 right
expect enemies("sentry")[1].state == "curious" and player.spotted == 0
20 right
expect enemies("sentry")[1].state == "alarm"
expect enemies("hound")[1].state == "bark"
expect enemies("gunner")[1].state == "fire"
expect enemies("helmet")[1].state == "alert"
180
expect player.deaths == 1
