-- A key on the belt of the walker whom it starts beside. Lift it as you would take him down, or
-- pick it up where he falls. With nobody beside it, it just lies there.

local wits = require "wits"

local BESIDE, ABOVE_THE_BODY = 6, 2

thing {
  sprite = "-o", color = "cyan", body = "ghost", prompt = "lift the key",
  vars = { opens = "door" },
}

---@param me Me
---@return Enemy?
local function bearer(me)
  local who = me.vars.bearer
  return who and who.alive and who or nil
end

---@param me Me
---@return string
local function take(me)
  signal(me.vars.opens)
  return "taken"
end

state "worn" {
  enter = function(me)
    if signalled(me.vars.opens) then me:remove() end
    for _, other in ipairs(me:nearby(BESIDE)) do
      if other.body == "walker" then me.vars.bearer = other; return end
    end
  end,
  tick = function(me)
    local who = bearer(me)
    if not who then me:move_to(me.home); return end
    -- It drops where he last stood, so that it cannot be lost in a wall or a pit, and shows.
    if who.on_ground then me.home = { x = who.x, y = who.y - ABOVE_THE_BODY } end
    me.facing = who.facing
    me:move_to { x = who.x - who.facing * (who.width / 2 + 1), y = who.y }
  end,
  can_use = function(me)
    local who = bearer(me)
    return not who or wits.unaware(who)
  end,
  on_use = take,
  on_touch = function(me) if not bearer(me) then return take(me) end end,
}

state "taken" {
  sprite = " ",
  tick = function() hud("Got the key: a gate opens", nil, nil, "cyan") end,
  run = function(me) wait(3); me:remove() end,
}
