-- Holds its ground and fires at where you will be. Change pace, jump, or put rock between you.
-- A noise makes it turn, but not leave its post.

local wits = require "wits"

enemy {
  sprite = { "_n_", "/H=" }, color = "red",
  speed = 3, vision = { range = 30, angle = 60 }, notice = 0.5, forget = 2, step_hearing = 10,
  touch = "none", prompt = "take down",
  vars = {
    shot_speed = 26,
    reload = 1.3, -- seconds
    turn = 3,     -- seconds between looks over its shoulder; 0 for never
    call = 40,
  },
  on_hear = wits.hear, on_message = require "wits_messages", on_touch = wits.feel,
  on_death = wits.fall, can_use = wits.unaware,
}

-- Each guess at the shot's flight time gives a better meeting point.
---@param me Me
---@return Point
local function lead(me)
  local aim = { x = player.x, y = player.y - player.height / 2 }
  for _ = 1, 3 do
    aim.x = player.x + player.vx * math.min(me:distance(aim) / me.vars.shot_speed, 1)
  end
  return aim
end

state "watch" {
  when(wits.alarmed, "fire"), when(wits.intrigued, "curious"),
  on_use = wits.take_down,
  run = function(me)
    wits.note_post(me)
    me.facing = me.vars.post
    while me.vars.turn > 0 do
      wait(me.vars.turn)
      me.facing = -me.facing
    end
  end,
}

state "curious" {
  when(wits.alarmed, "fire"),
  on_use = wits.take_down,
  enter = function(me) me:face(wits.take_lead(me)) end,
  run = function(me) return wits.stare(me, 4) and "curious" or "watch" end,
}

state "fire" {
  when(lost_for(1.5), "watch"),
  enter = wits.beware,
  tick = function(me) me:face(me.last_seen); wits.call(me) end,
  exit = wits.settle,
  run = function(me)
    while true do
      me:say("!", 0.6)
      wait(0.6)
      if me:sees(player) then me:shoot(lead(me), { speed = me.vars.shot_speed, glyph = "o" }) end
      wait(me.vars.reload)
    end
  end,
}
