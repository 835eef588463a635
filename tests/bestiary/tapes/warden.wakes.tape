# Left alone, he comes round and goes back to his post.
12 left
1 throw
270
expect enemies("warden")[1].state == "dazed"
720
expect enemies("warden")[1].state == "wait" and enemies("warden")[1].hp == 3 and enemies("warden")[1].x > 34 and enemies("warden")[1].facing == -1
