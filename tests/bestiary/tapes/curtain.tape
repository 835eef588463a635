# He sees the player only once they have walked through.
60
expect enemies("guard")[1].suspicion == 0
40 right
expect player.x > 10 and enemies("guard")[1].suspicion > 0
