# The second limpet goes round the four outer corners of its block, from column 28 to 35.
90
expect enemies("limpet")[2].x == 36.5 and enemies("limpet")[2].y > 14

# The third has climbed out of an inner corner, and is on top of the pillar.
30
expect enemies("limpet")[3].x == 57.5 and enemies("limpet")[3].y == 16
60
expect enemies("limpet")[2].x == 30.5 and enemies("limpet")[2].y == 20
60
expect enemies("limpet")[2].x == 27.5
60
expect enemies("limpet")[2].x == 30.5 and enemies("limpet")[2].y == 14

# Two more inner corners take the third up the wall and along the ceiling.
300
expect enemies("limpet")[3].x < 70 and enemies("limpet")[3].y == 4
