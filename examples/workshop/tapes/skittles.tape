20 right
20 right jump
12 right
60                  # down on the woodlouse, and again to kick it
15 right
220 right careful   # after it, as far as the spikes
3 right jump
30 right
