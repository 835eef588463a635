20 right
30 right jump
10 right
10 right jump
40 left jump
30 right jump
30
40 right jump
10 left
30 left jump
30 right jump
10 left
30 jump
20 right
20 left jump
40 right
40 left
10 left
40 jump
20 left
40 right jump
30
40 left jump
40
40 left
30
40 left
40 right jump
40 jump
40 jump
30 left
10
40 jump
10 jump
40
30 right jump
10 jump
10
20 right jump
10 left
10 right jump
10 jump
20 jump
40 left jump
10 left
40 left jump
10 left jump
10
30
20 right
30 right
20 left jump
40
10 right
30 right
40 jump
10 left
40
10 left jump
40
10 left
20 right
40 left jump
20 right jump
10 right
10 right jump
30
40 jump
10 jump
10 right jump
31
