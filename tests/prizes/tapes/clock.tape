# It rings after four seconds, where the player is by then.
30 right
200
expect enemies("hound")[1].state == "sleep"
30
expect enemies("hound")[1].state == "curious"
