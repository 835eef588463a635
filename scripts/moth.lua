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

-- How much each urge counts. These are made once, because a flock is many enemies.
local APART, TOGETHER, RESTLESS = { radius = 2.5, weight = 2 }, { weight = 0.4 }, { weight = 0.4 }
local ONWARD, HOMEWARD = { weight = 1.5 }, { slow_radius = 8 }

---@param me Me
local function flock(me)
  me:separate(APART)
  local other = me:nearby(6, me.kind)[1]
  if other then me:pursue(other, TOGETHER) end -- to where it is going: close, and in step
  me:wander(RESTLESS)
end

state "drift" {
  enter = function(me) me.vars.has_route = me.route[1] ~= nil end,
  tick = function(me)
    flock(me)
    if me.vars.has_route then me:patrol(ONWARD) else me:arrive(me.home, HOMEWARD) end
  end,
}

state "drawn" {
  when(lost_for(2.5), "drift"),
  tick = function(me)
    flock(me)
    me:seek(me.last_seen, ONWARD)
  end,
}
