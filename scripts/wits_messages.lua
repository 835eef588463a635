-- The messages that the stock enemies heed. This module is their `on_message`.

local wits = require "wits"

local LAPSE = 0.3 -- seconds after which a message that is sent over and over has stopped

---@type table<string, fun(me: Me, sender: Enemy, data: any)>
local heed = {}

---Says where the player is.
function heed.alarm(me, _, where) me.vars.called, me.last_seen = true, where or me.last_seen end

---Comes from something that should not be there, and counts for whoever sees it, once.
function heed.clue(me, sender)
  local vars = me.vars
  if vars.clues and vars.clues[sender.id] or not (sender.alive and me:sees(sender)) then return end
  vars.clues = vars.clues or {}
  vars.clues[sender.id], vars.lead = true, wits.copy(sender)
  if sender.kind == "fallen" then vars.body, vars.shaken, vars.remark = sender, true, "Hey!" end
end

---Comes from the body that it has just got up from.
function heed.woken(me, _, who)
  if who ~= me then return end
  me.vars.lead, me.vars.shaken, me.vars.remark = wits.copy(me), true, "My head..."
end

---Tells it to be wary from now on.
function heed.beware(me)
  me.vars.lead, me.vars.shaken, me.vars.remark = wits.copy(me), true, "Eyes open!"
end

---Comes from something that hides the player in plain sight. Hounds and the wary see through it.
function heed.disguise(me)
  if not (me.vars.wary or me.vars.nose) then
    me.vars.fooled_until = time() + LAPSE
  elseif me:sees { x = player.x, y = player.y - player.height / 2 } then
    me:shout("doubt", me:distance(player) + 8)
  end
end

---Comes from someone on the player's side, who is noticed and hunted as the player would be.
function heed.intruder(me, sender)
  if not sender.alive or sender.hidden then return end
  local vars, now = me.vars, time()
  if me.suspicion > 0 and vars.wary and me:distance(sender) < 3 then me:hit(sender) end
  if not me:sees(sender) then return end
  if now - (vars.intruder_seen or -1) > LAPSE then vars.intruder_since = now end
  vars.intruder_seen, vars.lead, me.last_seen = now, wits.copy(sender), sender
  local sure = me.notice > 0 and math.min((now - vars.intruder_since) / me.notice, 1) or 1
  me.suspicion = math.max(me.suspicion, sure)
end

---@param me Me
---@param name string
---@param data any
---@param sender Enemy
return function(me, name, data, sender)
  if heed[name] then heed[name](me, sender, data) end
end
