-- A box of air that blows in gusts, the way that it faces, on the player and on enemies alike.

thing {
  sprite = " ", width = 30, height = 16,
  vars = { force = 12, gust = 3, lull = 1.5 },
}

---@param me Me
---@param body Body
local function blow(me, body)
  push(body, { x = me.facing * me.vars.force })
end

---One streak on every other row, each with a head start of its own.
---@param me Me
local function draw_streaks(me)
  for height = 1, me.height, 4 do
    local along = (time() * me.vars.force * 2 + height * height) % me.width - me.width / 2
    draw_text({ x = me.x + me.facing * along, y = me.y - height }, "~~", "cyan")
  end
end

state "lull" { after(function(me) return me.vars.lull end, "gust") }

state "gust" {
  after(function(me) return me.vars.gust end, "lull"),
  tick = function(me)
    for _, other in ipairs(me:touching()) do blow(me, other) end
    draw_streaks(me)
  end,
  on_touch = function(me) blow(me, player) end,
}
