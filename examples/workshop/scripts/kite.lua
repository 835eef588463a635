-- The squad's eyes. It does no harm, but hangs over the player and tells the others.

local squad = require "squad"

enemy {
  sprite = { { "\\o/" }, { "-o-" } }, color = "cyan",
  body = "flyer", touch = "none", speed = 5,
  vision = { range = 16, angle = 60 }, look = 70, notice = 0.2,
}

state "circling" {
  when(squad.alerted, "shadowing"),
  tick = function(me)
    me:patrol { pause = 1 }
    if spots_player(me) then squad.report() end
  end,
}

state "shadowing" {
  when(negate(squad.alerted), "circling"),
  color = "red", speed = 9, look = 90,
  tick = function(me)
    me:arrive { x = shared.seen.x, y = me.home.y }
    if spots_player(me) then squad.report() end
  end,
}
