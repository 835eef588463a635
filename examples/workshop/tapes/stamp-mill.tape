55 right        # lure the first, and climb over it
20 left
30
20 right jump
40 right
45              # the second has dropped too
20 right jump
85 right        # the third is the lift
15 left
40
20 right jump
12 right
200
90 right
