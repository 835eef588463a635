-- A module: all that the four wisps have in common. Each gives only its looks and its mind.

---@class Wisp
---@field sprite Sprite
---@field color Color
---@field speed number
---@field goal fun(me: Me): Point where it wants to be, in this tick

---@param wisp Wisp
return function(wisp)
  enemy {
    sprite = wisp.sprite, color = wisp.color, speed = wisp.speed,
    body = "flyer", stomp = "bounce",
    vision = { range = 0 },
    on_stomp = function() return "dazed" end,
  }

  state "waking" { after(2, "hunting"), touch = "none" }

  state "hunting" {
    tick = function(me)
      me:navigate(wisp.goal(me))
      me:separate { weight = 0.3 }
    end,
  }

  state "dazed" { after(3, "hunting"), touch = "none", color = "gray" }
end
