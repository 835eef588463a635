-- A prize that eats the grass in which you hide, so that no cover lasts.

local MOUTHFUL = 1.5 -- seconds of chewing, for each
local REACH = 2      -- columns to either side

thing { extends = "prize", sprite = { "  ,,", "(_o>" }, color = "white", body = "ghost" }

local function graze()
  for column = -REACH, REACH do
    for row = 0, 3 do
      local tuft = { x = player.x + column, y = player.y - 1 - 2 * row }
      if tile_at(tuft) == '"' then set_tile(tuft, " ") end
    end
  end
end

state "carried" {
  tick = require "carried",
  run = function(me)
    while true do
      repeat wait() until player.hidden
      me:say("Munch munch", MOUTHFUL)
      wait(MOUTHFUL)
      if player.hidden then graze() end
    end
  end,
}
