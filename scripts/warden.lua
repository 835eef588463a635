-- The boss. He attacks whatever he sees or hears, and can be hurt only while he is dazed: by a wall
-- that he charges, by a fall, or by the dark once he has lost his lantern.
--
-- Each wound drives him to the next waypoint of his route, and raises the signal `vars.second` or
-- `vars.third`. With no post to hold he ends every attack with a charge, so any wall will do.

local wits = require "wits"

local SKID = 5 -- how far he overruns his mark
local FALL = 6 -- the drop that dazes him
local ROUNDS = {
  [2] = { hp = 2, phase = "bombard", gate = "second", cry = "You'll pay for that lantern!" },
  [3] = { hp = 1, phase = "leap", gate = "third", cry = "Enough! I shall do it by ear." },
}

---Signals outlast the player's death, so a round that has been won stays won.
---@param me Me
---@return boolean
local function beaten(me)
  local round = ROUNDS[me.vars.round + 1]
  local gate = round and me.vars[round.gate]
  return round and me.hp <= round.hp or gate and signalled(gate)
end

---@param me Me
---@return boolean
local function helpless(me)
  local benighted = me.vars.phase == "bombard" and me.light.range == 0 and not lit(me)
  return benighted or me.on_ground and me.y >= me.home.y + FALL
end

---@param me Me
local function show_health(me)
  me.vars.full_hp = me.vars.full_hp or me.hp
  if me:distance(player) < 80 then hud("Warden", me.hp, me.vars.full_hp, "red") end
end

---@param me Me
local function menace(me)
  show_health(me)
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

---A throw that is in the air equally long from any distance, and stays under a low roof.
---@param me Me
---@param mark Point
local function lob(me, mark)
  local across, flight = math.max(math.abs(mark.x - me.x), 6), me.vars.flight
  local gravity = 2 * math.min(across, 20) / flight ^ 2
  local up = gravity * flight ^ 2 / 2 + math.max(me.y - mark.y, 0)
  local speed = math.sqrt(across ^ 2 + up ^ 2) / flight
  me:shoot(mark, { speed = speed, gravity = gravity, glyph = "O" })
end

---@param me Me
---@return string
local function follow_up(me) return me.route[me.vars.round - 1] and "wait" or "charge" end

enemy {
  sprite = { " ^^^ ", "[o_o>", "/###\\" }, color = "red",
  hp = 3, stomp = "kill", recover = 1.5, prompt = "take down",
  speed = 8, accel = 140, jump_height = 7,
  vision = { range = 26, angle = 50 }, light = { range = 26, angle = 50 },
  notice = 0.5, forget = 2, hearing = 36,
  vars = { round = 1, phase = "stalk", flight = 1.1 },
  on_hear = wits.hear, on_message = wits.listen, on_death = wits.fall,
}

always { when(beaten, "retreat") }

state "wait" {
  when(helpless, "dazed"),
  enter = function(me) me.vars.mark, me.vars.post = nil, me.vars.post or me.facing end,
  tick = function(me)
    menace(me)
    if wits.alarmed(me) or wits.intrigued(me) then return me.vars.phase end
  end,
  run = function(me)
    wait(2.5)
    if wits.walk(me, me.home, 10) then me.facing = me.vars.post end
  end,
}

state "stalk" {
  after(0.5, "charge"),
  enter = function(me) me:say("Eh?") end,
  tick = menace,
}

state "charge" {
  speed = 24, tick = menace,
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
  tick = menace,
  run = function(me)
    wait(0.5)
    lob(me, aim(me, "Catch!"))
    wait(me.vars.flight)
    return follow_up(me)
  end,
}

state "leap" {
  when(helpless, "dazed"),
  speed = 26, tick = menace,
  run = function(me)
    local mark = aim(me, "Hup!")
    repeat
      me:jump()
      repeat me:arrive(mark); wait() until me.on_ground
    until math.abs(mark.x - me.x) < 2 or me.time_in_state > 3
    return follow_up(me)
  end,
}

state "dazed" {
  sprite = { " *~* ", "[x_x>", "/###\\" }, color = "yellow",
  stomp = "hurt", touch = "none", vision = { range = 0 }, hearing = 0,
  enter = wits.settle, tick = show_health,
  on_use = function(me) me:hurt() end,
  run = function(me)
    if helpless(me) and not me.route[1] then me.home = me end -- with no post, he gets over a fall
    repeat me:say("Ooh...", 4); wait(4) until not helpless(me)
    me:say("!", 1)
    wait(1)
    return "wait"
  end,
}

state "retreat" {
  speed = 26, stomp = "none", touch = "none", vision = { range = 0 }, hearing = 0,
  enter = show_health, tick = show_health,
  run = function(me)
    local vars, old_home = me.vars, me.home
    local round, post = ROUNDS[vars.round + 1], me.route[vars.round]
    vars.round, vars.phase, vars.mark, vars.post = vars.round + 1, round.phase, nil, nil
    me.hp, me.home = math.min(me.hp, round.hp), post and waypoint(post) or me
    if vars[round.gate] then signal(vars[round.gate]) end
    if beaten(me) then return "retreat" end
    me:say(round.cry, 4)
    if post then me.light.range = 0 else wait(1.5) end
    if time() < 1 then me:move_to(me.home) end -- the player is back, and this round had been won
    wits.walk(me, me.home, 8)
    me:face(old_home)
    me.last_seen = player
    return post and "wait" or vars.phase
  end,
}
