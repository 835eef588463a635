-- One of a flock. Put several together: they keep apart, keep pace and keep close, and the whole
-- cloud drifts towards a noise. With a route, the flock makes the round of it.

enemy {
  sprite = { { "x" }, { "+" }, fps = 5 }, color = "cyan",
  body = "flyer", height = 1, speed = 7, accel = 30,
  vision = { range = 0 }, hearing = 18,
  on_hear = function(me, point)
    me.last_seen = { x = point.x, y = point.y - 2 }
    return "drawn"
  end,
}

---@param me Me
local function flock(me)
  me:separate { radius = 2.5, weight = 2 }
  local other = me:nearby(6, me.kind)[1]
  if other then me:pursue(other, { weight = 0.4 }) end -- to where it is going: close, and in step
  me:wander { weight = 0.4 }
end

state "drift" {
  tick = function(me)
    flock(me)
    if me.route[1] then me:patrol { weight = 1.5 } else me:arrive(me.home, { slow_radius = 8 }) end
  end,
}

state "drawn" {
  when(lost_for(2.5), "drift"),
  tick = function(me)
    flock(me)
    me:seek(me.last_seen, { weight = 1.5 })
  end,
}
