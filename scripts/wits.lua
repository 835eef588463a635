-- What guards, hounds, sentries and gunners have in common: a module, and no enemy.
--
-- The handlers here only take note, in `me.vars`. The tests `alarmed` and `intrigued` then let each
-- enemy's own rules decide what to do about it.

local wits = {}

local GLIMPSE = 0.2    -- the suspicion at which it wants a closer look
local CALL_PAUSE = 0.5 -- seconds between two calls by one kind, so that a crowd is no din
local next_call = 0

---@param point Point
---@return Point
local function copy(point) return { x = point.x, y = point.y } end

---It has spotted the player, or someone who has is calling.
wits.alarmed = any_of(has_var "called", spots_player)

---It has had a glimpse of the player, or has some other lead.
wits.intrigued = any_of(has_var "lead", suspects(GLIMPSE))

---@param me Me
---@param point Point
function wits.hear(me, point) me.vars.lead = point end

---"alarm" says where the player is. "clue" comes from something that should not be there, and
---counts for whoever sees it, once.
---@param me Me
---@param name string
---@param where Point?
---@param sender Enemy
function wits.listen(me, name, where, sender)
  local vars = me.vars
  if name == "alarm" then
    vars.called, me.last_seen = true, where or me.last_seen
  elseif name == "clue" and sender.alive and me:sees(sender) then
    vars.clues = vars.clues or {}
    if not vars.clues[sender.id] then vars.clues[sender.id], vars.lead = true, copy(sender) end
  end
end

---A player who keeps still in grass is stepped over.
---@param me Me
function wits.feel(me)
  if not (player.hidden and player.vx == 0) then me.vars.lead = copy(player) end
end

---@param me Me
function wits.take_down(me) me:die() end

---Leaves a body for the others to find.
---@param me Me
function wits.fall(me) me:spawn("fallen", me, { facing = me.facing }) end

---Tells everyone within `vars.call` where the player is, if it can see them.
---@param me Me
function wits.call(me)
  if time() < next_call or not sees_player(me) then return end
  next_call = time() + CALL_PAUSE
  me:shout("alarm", me.vars.call, me.last_seen)
end

---Forgets what it heard while it was busy.
---@param me Me
function wits.settle(me) me.vars.called, me.vars.lead = nil, nil end

---Wonders aloud, and gives the point that it should look into.
---@param me Me
---@return Point
function wits.take_lead(me)
  local lead = me.vars.lead or me.last_seen
  wits.settle(me)
  me:say("?", 1.5)
  return lead
end

---For `run`: walks there, and says whether it got there in that many seconds, with no new lead.
---@param me Me
---@param point Point
---@param patience number
---@return boolean
function wits.walk(me, point, patience)
  local deadline, still = time() + patience, 0
  while still < 5 do
    if time() > deadline or me.vars.lead or not me:navigate(point) then return false end
    wait()
    still = me.on_ground and math.abs(me.vx) < 1 and still + 1 or 0
  end
  return true
end

---For `run`: a wait that a new lead cuts short.
---@param me Me
---@param seconds number
local function linger(me, seconds)
  local deadline = time() + seconds
  while time() < deadline and not me.vars.lead do wait() end
end

---For `run`, in one that keeps its post: waits, with a warning in the last second. Says whether a
---new lead cut that short.
---@param me Me
---@param seconds number
---@return boolean
function wits.stare(me, seconds)
  linger(me, seconds - 1)
  me:say("Hm.", 1)
  linger(me, 1)
  return me.vars.lead ~= nil
end

---@param me Me
---@return string
local function look_into_it(me)
  local lead = wits.take_lead(me)
  me.vars.post = me.vars.post or me.facing
  me:face(lead)
  wait(0.6)
  wits.walk(me, lead, 5)
  me:say("?", 4)
  linger(me, 3) -- long enough for a player who first watches the trick work
  if me.vars.lead then return "curious" end
  me.facing = -me.facing
  linger(me, 1)
  return "return"
end

---@param me Me
---@return string
local function sweep(me)
  local middle, side = me.last_seen, me.facing
  me:say("?", 4)
  for _ = 1, 2 do
    local started = time()
    wits.walk(me, { x = middle.x + 6 * side, y = middle.y }, 1.5)
    wait(math.max(started + 2 - time(), 0))
    side = -side
    me.facing = side
  end
  return "return"
end

---@param me Me
local function go_home(me)
  if wits.walk(me, me.home, 12) then
    me.facing = me.vars.post or me.facing
  else
    me.home, me.route = me, nil -- there is no way back, so this is its beat now
  end
  me.vars.post, me.vars.back = nil, true
end

---Defines "curious", "search" and "return" for one that walks, given its own names for two states.
---@param calm string
---@param alert string
function wits.states(calm, alert)
  state "curious" {
    when(wits.alarmed, alert),
    speed = 7, on_use = wits.take_down, on_touch = wits.feel,
    run = look_into_it,
  }
  state "search" {
    when(wits.alarmed, alert), when(wits.intrigued, "curious"),
    speed = 8, on_use = wits.take_down, on_touch = wits.feel,
    enter = wits.settle,
    run = sweep,
  }
  state "return" {
    when(wits.alarmed, alert), when(wits.intrigued, "curious"), when(has_var "back", calm),
    speed = 9, on_use = wits.take_down, on_touch = wits.feel,
    run = go_home,
    exit = function(me) me.vars.back = nil end,
  }
end

return wits
