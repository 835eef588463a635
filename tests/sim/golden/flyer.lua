enemy {
  sprite = { "v" }, body = "flyer", speed = 8, accel = 25, touch = "none",
  vision = { range = 12, angle = 200 }, look = 35,
}

state "flock" {
  when(sees_player, "scatter"),
  tick = function(me)
    me:wander()
    me:separate { weight = 1.5 }
    me:arrive(me:nearby(15, "flyer")[1] or me.home, { weight = 0.4 })
  end,
  on_message = function(me, _, point) me.last_seen = point; return "visit" end,
}
state "visit" {
  after(1.5, "flock"),
  tick = function(me) me:navigate(me.last_seen) end,
}
state "scatter" {
  after(1, "flock"),
  tick = function(me) me:evade(player) end,
}
