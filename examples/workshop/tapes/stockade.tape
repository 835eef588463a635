# gulch solve stockade.level --unseen --pace 15
105 right careful
1 right jump careful
74 right careful
1 right jump careful
104 right careful
