-- The level's script of a heist in a spree. It hands over the tool that the player chose, which the
-- game names in a signal.
--
-- A checkpoint stores both gifts and signals, while scripts start over. So a signal says that the
-- tool was handed over, and it comes again exactly when it is lost.

level {}

local TOOLS = { "pouch", "boots", "dust", "bucket" }

---@param tool string
local function hand_over(tool)
  if tool == "pouch" then
    give { pebbles = 4 }
  elseif tool == "boots" then
    give { air_jumps = 1 }
  else
    spawn(tool, player)
  end
end

state "handing" {
  tick = function()
    if not signalled("kit") then
      for _, tool in ipairs(TOOLS) do
        if signalled("kit " .. tool) then hand_over(tool) end
      end
      signal("kit")
    end
    return signalled("kit boots") and "booted" or "done"
  end,
}

state "booted" { tick = function() hud("Spring boots", nil, nil, "cyan") end }

state "done" {}
