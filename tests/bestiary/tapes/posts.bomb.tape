# From his post he bombs what he sees, after a second's warning, and does not charge.
12 left
1 throw
240
1 use
160
134 right
60
expect enemies("warden")[1].state == "bombard"
60
expect player.deaths == 0 and enemies("warden")[1].x > 43
30
expect player.deaths == 1
