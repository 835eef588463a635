enemy { sprite = { "[=" }, body = "fixed", stomp = "bounce", vision = { range = 30, angle = 50 } }

local shots = 0
local spread = { wide = 3.1, near = 0.7, far = 1.9, high = 0.2 }

state "sweep" {
  tick = function(me) me.look = 40 + 50 * math.sin(me.time_in_state * 1.3) end,
  run = function(me)
    while true do
      for _, amount in pairs(spread) do
        wait(1 + math.random() * math.exp(amount / 4))
        local angle = math.atan(player.y - me.y, player.x - me.x) + math.log(1 + amount) / 9
        me:shoot({ x = me.x + 20 * math.cos(angle), y = me.y + 20 * math.sin(angle) },
          { speed = 25 + math.random(10), gravity = 12 })
        shots = shots + 1
        if shots % 6 == 0 then me:spawn("flyer", { x = me.x, y = me.y - 3 }) end
        if shots == 4 then signal("open") end
      end
    end
  end,
}
