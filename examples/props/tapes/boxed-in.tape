35 right
1 use
20 right
400             # until he has gone by
60 right sneak
220 right
