-- Walks a beat, and looks into whatever he glimpses, hears or finds. Once he has spotted you he
-- calls the others and outruns you: break his line of sight, and then hide. After that he is wary.

local wits, search = require "wits", require "wits_search"

local BEAT = { pause = 2 } -- time enough to take him down before he turns
local CLOSE = 10           -- he knows where you are within this, even behind him
local STRIKE = 5           -- he attacks within this
local LAIR = 6             -- how far he beats the grass from where he saw you go in
local HIGH = 6             -- he cannot strike at feet that are higher than this above his own
local THROW = 12           -- he throws from as near as this, if he can get there

---@param me Me
---@return boolean
local function exposed(me)
  local lair = me.vars.lair
  return not player.hidden or (lair ~= nil and math.abs(player.x - lair) < LAIR)
end

---@param me Me
---@param distance number
---@return boolean
local function near(me, distance)
  return me:distance(player) < distance and exposed(me) and line_of_sight(me, player)
end

---For a tick in which he cannot see the player.
---@param me Me
local function guess(me)
  local vars = me.vars
  if vars.watching and player.hidden then vars.lair = player.x end
  vars.watching = false
  if near(me, CLOSE) then me.last_seen = player end
end

---Says whether he sees the player.
---@param me Me
---@return boolean
local function keep_track(me)
  if not sees_player(me) then guess(me); return false end
  local vars = me.vars
  vars.watching, vars.lair = true, nil
  wits.call(me)
  return true
end

---For a player whom he sees and has no way to: whether he is as well placed as he can be.
---@param me Me
---@return boolean
local function baffled(me)
  local overhead = me.y - player.y > HIGH and math.abs(player.x - me.x) < THROW
  return player.on_ground and (overhead or me:wall_ahead() or me:ledge_ahead())
end

---@param me Me
---@return string?
local function pursue(me)
  local sees = keep_track(me)
  local quarry = sees and player or me.last_seen
  if not me:navigate(quarry) then
    me.vars.lair = nil -- he cannot beat grass that he cannot reach
    me:seek(quarry)
    if sees and me.state == "chase" and baffled(me) then return "besiege" end
  end
  if not sees and near(me, STRIKE) then return "attack" end
end

enemy {
  sprite = { { " o>", "/#\\" }, { " o>", "|#|" }, fps = 5 }, color = "yellow",
  speed = 6, accel = 90, jump_height = 7,
  vision = { range = 24, angle = 70 }, notice = 0.5, forget = 2, hearing = 16, step_hearing = 10,
  touch = "none", prompt = "take down",
  vars = { call = 40 },

  on_hear = wits.hear, on_message = require "wits_messages", on_death = wits.fall,
  can_use = wits.unaware,
  on_touch = function(me) if exposed(me) then me:hit(player) end end,
  on_hurt = function(me) return me.hp == 1 and "flee" or "alert" end,
}

state "patrol" {
  when(wits.alarmed, "alert"), when(wits.intrigued, "curious"),
  on_use = wits.take_down, on_touch = wits.feel,
  enter = wits.note_post,
  tick = function(me) me:patrol(BEAT) end,
}

state "alert" {
  after(0.4, "chase"),
  stomp = "none", on_touch = wits.feel,
  enter = function(me)
    me.vars.lair, me.vars.watching = nil, nil
    wits.note_post(me)
    wits.beware(me)
    me:face(me.last_seen)
    me:say("!")
  end,
  tick = keep_track,
}

state "chase" {
  when(within(STRIKE), "attack"), when(lost_for(3), "search"),
  speed = 17, stomp = "none", vision = { dark = 14 },
  on_hear = function(me, point) me.last_seen = point end,
  tick = pursue,
}

state "attack" {
  speed = 17, stomp = "none", vision = { dark = 14 },
  tick = pursue,
  run = function(me)
    me:say("!!", 0.4)
    wait(0.4)
    me:face(player)
    if exposed(me) then me:strike { reach = 3, up = 4 } end
    wait(0.3)
    return "chase"
  end,
}

-- He keeps watch on a player whom he cannot reach, and throws stones at the place that he marks.
state "besiege" {
  when(within(STRIKE), "attack"), when(lost_for(3), "search"),
  stomp = "none", vision = { angle = 200, dark = 14 },
  tick = function(me)
    local sees, mark = keep_track(me), me.vars.mark
    me:face(me.last_seen)
    if mark then draw_text(mark, "[X]", "red") end
    if sees and me:navigate(player) then return "chase" end
  end,
  run = function(me)
    local mark = { x = me.last_seen.x, y = me.last_seen.y - 2.5 }
    me.vars.mark = mark
    me:say("Catch!", 1)
    wait(1)
    if line_of_sight(me, mark) then
      me:shoot(mark, { speed = 30, glyph = "*" })
    else
      wits.lob(me, mark, 0.8, "*")
    end
    wait(0.8)
    me.vars.mark = nil
    repeat wait(0.5) until sees_player(me)
    return "besiege"
  end,
  exit = function(me) me.vars.mark = nil end,
}

-- One with more than 1 hp runs when he is down to his last.
state "flee" {
  when(lost_for(3), "search"),
  speed = 12, on_touch = wits.feel,
  tick = function(me) me:flee(me.last_seen); wits.call(me) end,
}

search.states("patrol", "alert")
