-- Opens the gates that wait for its signal when a walker treads on it. The player is too light, and
-- has to lead somebody there.

local CALL = 60 -- from further than this, nobody can be led to it

thing { sprite = "[===]", color = "cyan", vars = { opens = "door" } }

---@param others Enemy[]
---@return boolean
local function any_walker(others)
  for _, other in ipairs(others) do
    if other.body == "walker" and other.kind ~= "fallen" then return true end
  end
  return false
end

state "up" {
  when(function(me) return signalled(me.vars.opens) or any_walker(me:touching()) end, "down"),
  on_touch = function(me)
    local staffed = any_walker(me:nearby(CALL))
    me:say(staffed and "Staff only." or "No staff left. {retry} brings them back.")
  end,
}

state "down" {
  sprite = "[___]", color = "gray",
  enter = function(me) signal(me.vars.opens) end,
}
