-- The plain patroller: blind, deaf and harmless from above.

enemy {
  sprite = { { "(m>" }, { "(n>" }, fps = 4 }, color = "orange",
  speed = 4,
  vision = { range = 0 },
}

state "patrol" {
  tick = function(me) me:patrol() end,
}
