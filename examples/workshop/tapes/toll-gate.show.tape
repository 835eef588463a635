30 right
20 right jump   # the gem
146 right
5
1 use           # talk
30
expect #enemies("answer") == 2 and not signalled("toll")
46 left
5
1 use           # show
5
expect enemies("keeper")[1].state == "content" and signalled("toll")
expect #enemies("answer") == 0
