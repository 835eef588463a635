-- A searchlight on a post. It cannot hurt you: it sweeps its beam, turns it on any noise, and calls
-- the others.

local wits = require "wits"

enemy {
  sprite = { "[o=", " | " }, color = "white",
  body = "fixed", touch = "none", prompt = "switch off",
  vision = { range = 26, angle = 24 }, look = 40, notice = 0.5, forget = 2, hearing = 20,
  vars = {
    from = 15, to = 75, -- degrees below straight ahead; past 90 it looks behind itself
    period = 6,         -- seconds for a sweep and back
    call = 60,          -- how far the alarm carries
  },
  on_hear = wits.hear, on_message = require "wits_messages", on_use = wits.take_down,
}

-- The beam swings, and never jumps: the player has to be able to read it.
---@param me Me
---@param look number
local function swing(me, look)
  me.look = me.look + math.max(-3, math.min(look - me.look, 3))
end

---@param me Me
---@param point Point
local function aim(me, point)
  local look = math.deg(math.atan(point.y - me.y + 1, (point.x - me.x) * me.facing))
  swing(me, look < -90 and look + 360 or look)
end

state "sweep" {
  when(spots_player, "alarm"), when(wits.alarmed, "curious"), when(wits.intrigued, "curious"),
  enter = function(me) me.light = { range = me.vision.range, angle = me.vision.angle } end,
  tick = function(me)
    local vars = me.vars
    local part = (1 - math.cos(2 * math.pi * me.time_in_state / vars.period)) / 2
    local look = vars.from + (vars.to - vars.from) * part
    if me.previous then swing(me, look) else me.look = look end
  end,
}

state "curious" {
  when(spots_player, "alarm"),
  enter = function(me) me.vars.spot = wits.take_lead(me) end,
  tick = function(me) aim(me, me.vars.spot) end,
  run = function(me) return wits.stare(me, 3) and "curious" or "sweep" end,
}

state "alarm" {
  when(lost_for(2), "sweep"),
  color = "red",
  tick = function(me)
    aim(me, me.last_seen)
    me:say("ALARM")
    wits.call(me)
  end,
  exit = wits.settle,
}
