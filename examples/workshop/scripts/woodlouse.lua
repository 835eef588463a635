-- Curls up when it is stomped. A kick then sends it rolling through whatever is in its way.

enemy {
  sprite = "(e>", color = "cyan",
  speed = 3, stomp = "bounce",
  vision = { range = 0 },
  on_stomp = function() return "curled" end,
}

---@param me Me
local function kick(me)
  me.facing = player.x < me.x and 1 or -1
  return "rolling"
end

state "crawling" {
  tick = function(me) me:patrol() end,
}

state "curled" {
  after(8, "crawling"),
  sprite = "(@)", touch = "none", stomp = "none", accel = 1000,
  on_touch = function(me)
    if player.on_ground then return kick(me) end
  end,
}

state "rolling" {
  sprite = { { "(|)" }, { "(/)" }, { "(-)" }, { "(\\)" }, fps = 15 },
  speed = 24, accel = 1000, touch = "none",
  run = function(me)
    wait(0.3) -- time to get clear of the foot that kicked it
    me.touch = "kill"
  end,
  tick = function(me)
    me:patrol { drop = true }
    for _, other in ipairs(me:touching()) do me:hit(other) end
  end,
}
