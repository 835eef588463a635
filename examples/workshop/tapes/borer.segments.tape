178 right careful
2 right
30 careful
expect #enemies("segment") == 5
expect math.abs(enemies("segment")[1].x - enemies("borer")[1].x) < 4
1 jump careful
14 careful
15 right careful
expect #enemies("segment") == 2 and enemies("borer")[1].state == "breaching"
45 left careful
expect #enemies("segment") == 1
expect math.abs(enemies("segment")[1].x - enemies("borer")[1].x) < 6 -- the gap closes
15 careful
30 left careful
1 left jump careful
29 left careful
15 careful
expect #enemies("segment") == 0 and enemies("borer")[1].state == "dying"
15 right careful
15 careful
15 left careful
15 careful
expect #enemies("borer") == 0 and signalled("slain")
