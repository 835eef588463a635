-- Shines down. A pebble breaks it, and whoever is near comes to see why it went out.

thing {
  sprite = "/*\\", color = "yellow",
  look = 90, light = { range = 18, angle = 100 }, prompt = "put out",
  vars = { crash = 24 }, -- how far the breaking carries
}

---@return string
local function smash() return "broken" end

state "lit" { on_pebble = smash, on_use = smash }

state "broken" {
  sprite = "/ \\", color = "gray", light = { range = 0 },
  enter = function(me) noise(me, me.vars.crash) end,
}
