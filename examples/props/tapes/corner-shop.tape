60 right
1 use               # the lantern
10 right
1 use               # pay
150 right careful
20 right jump
70 right
