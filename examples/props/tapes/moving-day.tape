280 right
10
20 jump         # onto the crate
15 right
10
25 right jump
150 right
