-- How the stock enemies that walk look into things, search for the player, and go home.

local wits = require "wits"

local search = {}

local CIRCLES = 3 -- it passes one place at most so often
local LEG = 60    -- a way that is too long to find at once is gone in parts of this length

---For `run`: walks there, and says whether it got there with no new lead. It gives up after so
---many seconds, if that is given, and once it finds that it is going round in circles.
---@param me Me
---@param point Point
---@param patience? number
---@return boolean
function search.walk(me, point, patience)
  local deadline, still, passes, place = time() + (patience or math.huge), 0, {}, nil
  while still < 5 do
    local here = me.x // 4 * 10000 + me.y // 4
    if here ~= place then place, passes[here] = here, (passes[here] or 0) + 1 end
    if time() > deadline or passes[here] > CIRCLES or me.vars.lead then return false end
    if not me:navigate(point) then return false end
    -- He may overshoot by a hair, and must not turn round to make that up.
    if math.abs(point.x - me.x) < 1 and math.abs(point.y - me.y) < 1 then me.facing = me.facing end
    local before = math.abs(me.vx)
    wait()
    local slipping = tile_at { x = me.x, y = me.y + 1 } == "=" and math.abs(me.vx) > before
    still = me.on_ground and math.abs(me.vx) < 1 and not slipping and still + 1 or 0
  end
  return true
end

---For `run`: walks home and faces as it did there. Says whether it got there.
---@param me Me
---@return boolean
function search.go_home(me)
  local home = me.home
  while not search.walk(me, home) do
    local way = home.x - me.x
    local nearer = { x = me.x + (way > 0 and LEG or -LEG), y = me.y }
    if math.abs(way) < LEG or not search.walk(me, nearer) then return false end
    if math.abs(home.x - me.x) > math.abs(way) - 1 then return false end
  end
  me.facing = me.vars.post or me.facing
  return true
end

---@param me Me
---@return string
local function look_into_it(me)
  local vars = me.vars
  local body = vars.body
  local lead = wits.take_lead(me)
  vars.tending = body
  me:face(lead)
  wits.linger(me, 0.6)
  search.walk(me, lead, body and 15 or 5)
  if vars.lead then return "curious" end
  vars.tending = nil
  if body and body.alive and me:distance(body) < 4 then
    me:say("Wake up!", 2)
    me:shout("wake", 4)
  else
    me:say("?", 4)
  end
  wits.linger(me, 3) -- long enough for a player who first watches the trick work
  if vars.lead then return "curious" end
  me.facing = -me.facing
  wits.linger(me, 1)
  return "return"
end

---A body that it was called away from is news again when it next sees it.
---@param me Me
local function leave_body(me)
  local vars = me.vars
  if vars.tending then vars.clues[vars.tending.id], vars.tending = nil, nil end
end

---@param me Me
---@return string
local function sweep(me)
  local middle, side = me.last_seen, me.facing
  me:say("?", 4)
  for _ = 1, 2 do
    local started = time()
    search.walk(me, { x = middle.x + 6 * side, y = middle.y }, 1.5)
    wait(math.max(started + 2 - time(), 0))
    side = -side
    me.facing = side
  end
  return "return"
end

---With no way back, it makes its beat where it is. A new lead only puts the walk off.
---@param me Me
local function give_up(me)
  if not (search.go_home(me) or me.vars.lead) then me.home, me.route = me, nil end
  me.vars.back = true
end

---Defines "curious", "startled", "search" and "return" for one that walks, given its own names
---for two other states.
---@param calm string
---@param alert string
function search.states(calm, alert)
  state "curious" {
    when(wits.alarmed, alert),
    speed = 7, on_use = wits.take_down, on_touch = wits.feel,
    enter = function(me) return me.vars.startled and "startled" or nil end,
    run = look_into_it, exit = leave_body,
  }
  -- Feet close by make it look up and peer into the dark, so that a runner cannot just jump over.
  state "startled" {
    when(wits.alarmed, alert), after(1, "curious"),
    vision = { angle = 200, dark = 10 }, stomp = "none",
    on_use = wits.take_down, on_touch = wits.feel,
    enter = function(me) me:say("?!", 1) end,
    run = function(me)
      wait(0.3) -- a warning, before it turns
      while true do me:face(me.vars.lead or me.last_seen); wait() end
    end,
    exit = function(me) me.vars.startled = nil end,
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
    run = give_up,
    exit = function(me) me.vars.back = nil end,
  }
end

return search
