-- A door that leads to the other door of its colour.

thing { sprite = { ".-.", "| |", "|.|" }, prompt = "go through" }

---@param me Me
---@return Enemy?
local function twin(me)
  for _, door in ipairs(enemies "door") do
    if door ~= me and door.color == me.color then return door end
  end
end

state "shut" {
  can_use = function(me) return twin(me) ~= nil end,
  on_use = function(me)
    if not place(player, assert(twin(me))) then me:say("Something is behind it.") end
  end,
}
