-- The warden's attacks. Each marks its place with [X] a second before it comes.

local wits = require "wits"

local attacks = {}

local SKID = 5 -- how far he overruns his mark

---@param me Me
function attacks.show_health(me)
  me.vars.full_hp = me.vars.full_hp or me.hp
  if me:distance(player) < 80 then hud("Warden", me.hp, me.vars.full_hp, "red") end
end

---@param me Me
function attacks.menace(me)
  attacks.show_health(me)
  me.touch = player.hidden and "none" or "kill"
  local mark = me.vars.mark
  if mark then draw_text({ x = mark.x, y = mark.y - 1 }, "[X]", "red") end
end

---For `run`: marks where he thinks the player is, and gives them a second to be elsewhere.
---@param me Me
---@param cry string
---@return Point
local function aim(me, cry)
  local mark = not sees_player(me) and me.vars.lead or me.last_seen
  wits.settle(me)
  me.vars.mark, me.last_seen = mark, mark
  me:face(mark)
  me:say(cry, 1)
  wait(1)
  return mark
end

---@param me Me
---@return string
local function follow_up(me) return me.route[me.vars.round - 1] and "wait" or "charge" end

---Defines "stalk", "charge", "bombard" and "leap". They lead to "wait" or "dazed".
---@param helpless Test
function attacks.states(helpless)
  state "stalk" {
    after(0.5, "charge"),
    enter = function(me) me:say("Eh?") end,
    tick = attacks.menace,
  }

  state "charge" {
    speed = 24, tick = attacks.menace,
    run = function(me)
      local beyond = { x = aim(me, "CHARGE!").x + SKID * me.facing, y = me.y }
      while (beyond.x - me.x) * me.facing > 0 and not me:ledge_ahead() and me.time_in_state < 5 do
        if me:wall_ahead() then return "dazed" end
        me:seek(beyond)
        wait()
      end
      me.facing = -me.facing
      return "wait"
    end,
  }

  state "bombard" {
    when(helpless, "dazed"),
    tick = attacks.menace,
    run = function(me)
      wait(0.5)
      wits.lob(me, aim(me, "Catch!"), me.vars.flight, "O")
      wait(me.vars.flight)
      return follow_up(me)
    end,
  }

  state "leap" {
    when(helpless, "dazed"),
    speed = 26, tick = attacks.menace,
    run = function(me)
      local mark = aim(me, "Hup!")
      repeat
        me:jump()
        repeat me:arrive(mark); wait() until me.on_ground
      until math.abs(mark.x - me.x) < 2 or me.time_in_state > 3
      return follow_up(me)
    end,
  }
end

return attacks
