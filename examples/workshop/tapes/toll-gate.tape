30 right
20 right jump   # the gem
146 right
5
1 use           # talk
30
46 left
5
1 use           # show
140 right
