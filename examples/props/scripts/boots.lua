-- Boots that give one more jump in the air.
--
-- A checkpoint stores both gifts and signals, while scripts start over. So the boots leave a
-- signal to say that they were taken, and then they are back exactly when the jump is lost.

thing { sprite = "LL", color = "cyan" }

---@param me Me
---@return string signal its own, since a level may have several pairs
local function receipt(me) return "boots " .. me.id end

state "lying" {
  when(function(me) return signalled(receipt(me)) end, "taken"),
  on_touch = function(me)
    give { air_jumps = 1 }
    signal(receipt(me))
  end,
}

state "taken" {
  sprite = " ",
  tick = function() hud("AIR JUMPS", player.air_jumps, nil, "cyan") end,
}
