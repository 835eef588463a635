-- A module: how the members of a squad tell of the player, and learn the phase. See alert.lua.

local squad = {}

function squad.alerted() return shared.phase == "alert" end

function squad.report() shared.seen = { x = player.x, y = player.y, time = time() } end

return squad
