-- What guards, hounds, sentries and gunners have in common: a module, and no enemy.
--
-- The handlers here only take note, in `me.vars`. The tests `alarmed` and `intrigued` then let each
-- enemy's own rules decide what to do about it.

local wits = {}

local GLIMPSE = 0.2    -- the suspicion at which it wants a closer look
local STARTLED = 0.5   -- and that which feet close by give it at once
local CALL_PAUSE = 0.5 -- seconds between two calls by one kind, so that a crowd is no din
local AMBUSH = 0.5     -- seconds for which a player in cover must have kept still
local GULLIBLE = 2     -- so many pebbles fool it
local next_call, player_moved_at = 0, -AMBUSH

---@param point Point
---@return Point
function wits.copy(point) return { x = point.x, y = point.y } end

---It has spotted the player, or someone who has is calling.
wits.alarmed = any_of(has_var "called", spots_player)

---It has had a glimpse of the player, or has some other lead.
wits.intrigued = any_of(has_var "lead", suspects(GLIMPSE))

---@param me Me
---@param point Point
---@param kind NoiseKind
function wits.hear(me, point, kind)
  local vars = me.vars
  vars.lead = point
  if kind == "step" or kind == "land" and me:distance(point) <= me.step_hearing then
    vars.startled, me.suspicion = true, math.max(me.suspicion, STARTLED)
  end
  if kind ~= "pebble" then return end
  vars.pebbles = (vars.pebbles or 0) + 1
  if vars.pebbles > GULLIBLE then vars.lead, vars.remark = wits.copy(player), "Who threw that?" end
end

---To bump into it is to be spotted, except in a disguise or keeping still in cover.
---@param me Me
function wits.feel(me)
  if player.hidden and (player.vx == 0 or time() < (me.vars.fooled_until or 0)) then return end
  me.last_seen, me.suspicion = player, 1
end

---For `can_use`: a takedown needs its back, its sleep, or an ambush from cover.
---@param me Enemy
---@return boolean
function wits.unaware(me)
  if player.vx ~= 0 then player_moved_at = time() end
  local behind = (player.x - me.x) * me.facing < 0 and me.suspicion < GLIMPSE
  local ambush = player.hidden and time() - player_moved_at >= AMBUSH
  return me.suspicion < 1 and (behind or ambush or me.vision.range == 0)
end

---@param me Me
function wits.take_down(me) me:die() end

---Leaves a body for the others to find and wake.
---@param me Me
function wits.fall(me) me:spawn("fallen", me, { facing = me.facing, vars = { who = me } }) end

---@param sprite any a row, or a list of rows or of frames
---@return any
local function wide_eyed(sprite)
  if type(sprite) == "string" then return (sprite:gsub("[onw]", string.upper)) end
  for i, part in ipairs(sprite) do sprite[i] = wide_eyed(part) end
  return sprite
end

---From now on it sees further, is sure sooner, and has its eyes wide open. It builds on the
---parameters as they are, so call it in a state that sets none of them.
---@param me Me
function wits.beware(me)
  if me.vars.wary then return end
  me.vars.wary, me.notice = true, me.notice * 0.6
  me.vision = {
    range = math.min(me.vision.range * 1.25, 1000),
    dark = math.min(me.vision.dark * 1.5, 1000),
  }
  me.sprite = wide_eyed(me.sprite)
  if me.color == "yellow" then me.color = "orange" end
end

---Tells everyone within `vars.call` where the player is, if it can see them.
---@param me Me
function wits.call(me)
  if time() < next_call or not sees_player(me) then return end
  next_call = time() + CALL_PAUSE
  me:shout("alarm", me.vars.call, me.last_seen)
end

---Remembers, the first time, which way it faces at its post.
---@param me Me
function wits.note_post(me) me.vars.post = me.vars.post or me.facing end

---Forgets what it heard while it was busy. A body that it saw meanwhile will be news again.
---@param me Me
function wits.settle(me)
  local vars = me.vars
  if vars.body then vars.clues[vars.body.id] = nil end
  vars.called, vars.lead, vars.remark, vars.body, vars.startled = nil, nil, nil, nil, nil
end

---Wonders aloud, and gives the point that it should look into.
---@param me Me
---@return Point
function wits.take_lead(me)
  local lead = me.vars.lead or me.last_seen
  me:say(me.vars.remark or "?", 1.5)
  wits.note_post(me)
  me.vars.body = nil
  wits.settle(me)
  if me.vars.shaken then wits.beware(me) end
  return lead
end

---For `run`: a wait that a new lead cuts short.
---@param me Me
---@param seconds number
function wits.linger(me, seconds)
  local deadline = time() + seconds
  while time() < deadline and not me.vars.lead do wait() end
end

---For `run`, in one that keeps its post: waits, with a warning in the last second. Says whether a
---new lead cut that short.
---@param me Me
---@param seconds number
---@return boolean
function wits.stare(me, seconds)
  wits.linger(me, seconds - 1)
  me:say("Hm.", 1)
  wits.linger(me, 1)
  return me.vars.lead ~= nil
end

---A throw that is in the air for so many seconds from any distance, and stays under a low roof.
---@param me Me
---@param mark Point
---@param flight number
---@param glyph string
function wits.lob(me, mark, flight, glyph)
  local across = math.max(math.abs(mark.x - me.x), 6)
  local gravity = 2 * math.min(across, 20) / flight ^ 2
  local up = gravity * flight ^ 2 / 2 + math.max(me.y - mark.y, 0)
  local speed = math.sqrt(across ^ 2 + up ^ 2) / flight
  me:shoot(mark, { speed = math.min(speed, 1000), gravity = gravity, glyph = glyph })
end

return wits
