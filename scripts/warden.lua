-- The boss. He attacks whatever he sees or hears. His lantern can be snatched from behind, and
-- otherwise he can be hurt only while he is dazed: by a wall that he charges, by a fall, by a
-- bucket on his head, or by the dark once he has lost the lantern.
--
-- Each wound drives him to the next waypoint of his route, and raises the signal `vars.second` or
-- `vars.third`. With no post to hold he ends every attack with a charge, so any wall will do.

local wits, search, attacks = require "wits", require "wits_search", require "warden_attacks"
local show_health = attacks.show_health

local FALL = 6 -- the drop that dazes him
local CHIN = 3 -- a bucket must come down on him above this height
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
local function crowned(me)
  local bucket = me:touching("bucket")[1]
  return bucket ~= nil and bucket ~= player.holding and bucket.vy > 0 and bucket.y < me.y - CHIN
end

---@param me Me
---@return boolean
local function helpless(me)
  local benighted = me.vars.phase == "bombard" and me.light.range == 0 and not lit(me)
  return benighted or crowned(me) or me.on_ground and me.y >= me.home.y + FALL
end

enemy {
  sprite = { " ^^^ ", "[o_o>", "/###\\" }, color = "red",
  hp = 3, stomp = "kill", recover = 1.5, prompt = "take down",
  speed = 8, accel = 140, jump_height = 7,
  vision = { range = 26, angle = 50 }, light = { range = 26, angle = 50 },
  notice = 0.5, forget = 2, hearing = 36,
  vars = { round = 1, phase = "stalk", flight = 1.1 },
  on_hear = function(me, point) me.vars.lead = point end, -- he never learns about pebbles
  on_message = require "wits_messages",
  on_death = function(me) me:spawn("fallen", me, { facing = me.facing }) end, -- for good
}

always { when(beaten, "retreat") }

state "wait" {
  when(helpless, "dazed"),
  prompt = "snatch the lantern", on_use = function(me) me:hurt() end,
  can_use = function(me) return me.vars.round == 1 and (player.x - me.x) * me.facing < 0 end,
  enter = function(me) me.vars.mark = nil; wits.note_post(me) end,
  tick = function(me)
    attacks.menace(me)
    if wits.alarmed(me) or wits.intrigued(me) then return me.vars.phase end
  end,
  run = function(me)
    wait(2.5)
    search.go_home(me)
  end,
}

attacks.states(helpless)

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
    search.walk(me, me.home, 8)
    me:face(old_home)
    me.last_seen = player
    return post and "wait" or vars.phase
  end,
}
