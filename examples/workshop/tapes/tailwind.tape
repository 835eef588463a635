# gulch solve tailwind.level --pace 15
105 right careful
21 right jump careful
84 right careful
1 right jump careful
59 right careful
21 right jump careful
82 right careful
