# A wall, the dark and a fall daze him in turn, and each wound drives him to his next post.
12 left
1 throw
240
expect enemies("warden")[1].state == "dazed"
1 use
160
expect enemies("warden")[1].hp == 2 and enemies("warden")[1].state == "wait" and enemies("warden")[1].x > 43
112 right
12
1 throw
400
expect enemies("warden")[1].state == "dazed"  # for as long as it is dark
44 right
1 use
120
expect enemies("warden")[1].hp == 1 and enemies("warden")[1].state == "wait" and enemies("warden")[1].x > 68
20 right
1 use
12
1 throw
200
expect enemies("warden")[1].state == "dazed" and enemies("warden")[1].y == 20
60 right
30
1 use
expect #enemies("warden") == 0 and player.spotted == 0 and player.deaths == 0
