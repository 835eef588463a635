# A round that was won before the checkpoint stays won.
12 left
1 throw
240
1 use
60 right
1 retry
20
expect enemies("warden")[1].hp == 2 and enemies("warden")[1].state == "wait" and enemies("warden")[1].x > 43 and enemies("warden")[1].facing == -1
