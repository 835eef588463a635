-- A piece of the borer. It is towed by the piece ahead, so the chain closes up when one is lost.

local SPACING = 3

enemy {
  sprite = "(o)", color = "orange",
  body = "ghost", accel = 1000,
  vision = { range = 0 },
}

---@param me Me
---@return Enemy
local function piece_ahead(me)
  local ahead = me.vars.head
  for _, other in ipairs(enemies("segment")) do
    if other.id < me.id then ahead = other end
  end
  return ahead
end

state "towed" {
  tick = function(me)
    local ahead = piece_ahead(me)
    local slack = me:distance(ahead) - SPACING
    if slack > 0 then me:seek(ahead, { speed = math.min(slack * 20, 30) }) end
  end,
}
