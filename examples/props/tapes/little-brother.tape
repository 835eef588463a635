22 right
1 use       # come along
95 right
290         # in the grass, until the guard has gone by
250 right
