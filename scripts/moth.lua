-- One of a flock. Put several together: they keep apart, keep pace and keep close, and the whole
-- cloud drifts towards a noise. With a route, the flock makes the round of it.

enemy {
  sprite = { { "}X{" }, { ">X<" }, fps = 5 }, color = "magenta",
  body = "flyer", width = 1, height = 1, speed = 7, accel = 30,
  vision = { range = 0 }, hearing = 18,
  on_hear = function(me, point)
    me.last_seen = { x = point.x, y = point.y - 2 }
    return "drawn"
  end,
}

-- How much each urge counts. These are made once, because a flock is many enemies.
local APART, TOGETHER, RESTLESS = { radius = 2.5, weight = 2 }, { weight = 0.4 }, { weight = 0.4 }
local ONWARD, HOMEWARD = { weight = 1.5 }, { slow_radius = 8 }
local GLANCE = 0.1 -- the part of its ticks in which it looks round, which is what costs most

---@param me Me
local function flock(me)
  local vars = me.vars
  if math.random() < GLANCE then vars.mate = me:nearby(6, me.kind)[1] end
  -- To where the nearest one is going: close, and in step.
  if vars.mate and vars.mate.alive then me:pursue(vars.mate, TOGETHER) end
  me:separate(APART)
  me:wander(RESTLESS)
end

state "drift" {
  enter = function(me) me.vars.roost = not me.route[1] and me.home end,
  tick = function(me)
    flock(me)
    if me.vars.roost then me:arrive(me.vars.roost, HOMEWARD) else me:patrol(ONWARD) end
  end,
}

state "drawn" {
  when(lost_for(2.5), "drift"),
  tick = function(me)
    flock(me)
    me:seek(me.last_seen, ONWARD)
  end,
}
