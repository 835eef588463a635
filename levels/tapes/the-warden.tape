# Wins the-warden unseen and with every gem, by the three tricks that its signs suggest.
50 right  # the roof: into the grass, and a pebble at the wall
24
2 left
12
1 throw
216
1 use
152 right
24 right jump
60 right
40
96 left  # the hall: one lamp to cross by, and then his own
12
1 throw
150
72 left
12
1 throw
24
36 left
1 use
12 left
24 left jump
24 left
40
170 right  # the cellar: a pebble on the trapdoor, and a run for the lever
12
2 left
12
1 throw
180
90 right
1 use
24 right
156 left
30
1 use
66 right  # the sluice
1 use
210 left
296 right
