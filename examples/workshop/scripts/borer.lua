-- A boss that swims through rock and runs at you, towing its segments. It dies with the last.

enemy {
  sprite = "(:<", color = "red",
  body = "ghost", stomp = "bounce", speed = 14, accel = 30,
  vision = { range = 0 },
  vars = { length = 5 },
}

---@param me Me
---@param goal Point
local function swim(me, goal)
  me:arrive(goal)
  hud("BORER", #enemies("segment"), me.vars.length, "red")
end

local function stripped() return #enemies("segment") == 0 end

state "hatching" {
  enter = function(me)
    for _ = 1, me.vars.length do me:spawn("segment", me, { vars = { head = me } }) end
    return "diving"
  end,
}

state "diving" {
  when(stripped, "dying"), after(2.5, "breaching"),
  tick = function(me) swim(me, { x = me.home.x, y = me.home.y + 7 }) end,
}

state "breaching" {
  when(stripped, "dying"), after(3, "diving"),
  speed = 9,
  enter = function(me) me:face(player) end,
  tick = function(me) swim(me, { x = me.x + me.facing * 4, y = me.home.y }) end,
}

state "dying" {
  touch = "none", color = "gray",
  run = function(me)
    me:say("Urk.")
    wait(1)
    me:die()
  end,
}
