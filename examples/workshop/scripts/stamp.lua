-- A weight that drops on whoever passes below, and carries whoever climbs on as it is wound up.

thing {
  sprite = { "[====]", "[vvvv]" }, color = "gray",
  body = "flyer", solid = "all",
}

---@param me Me
local function player_below(me)
  return math.abs(player.x - me.x) < me.width and player.y > me.y and line_of_sight(me, player)
end

state "poised" {
  when(player_below, "creaking"),
  tick = function(me) me:arrive(me.home) end,
}

state "creaking" { after(0.3, "falling"), color = "red" }

state "falling" {
  color = "red",
  tick = function(me) me.vy = me.vy + 3 end,
  on_bump = function(me)
    noise(me)
    return "resting"
  end,
}

state "resting" { after(1.5, "rising") }

state "rising" {
  when(at_home, "poised"),
  tick = function(me) me:arrive(me.home) end,
}
