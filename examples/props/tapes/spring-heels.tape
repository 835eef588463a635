150 right
25 right jump
1 right
30 right jump   # in the air
80 right
