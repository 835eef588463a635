-- Homes in on the player. It is fast but turns badly, so it can be led into things.

thing {
  sprite = { { "-=>" }, { "~=>" }, fps = 12 }, color = "orange",
  body = "flyer", touch = "kill",
  speed = 18, accel = 22,
  on_bump = function() return "bursting" end,
}

state "climbing" {
  after(0.4, "homing"),
  tick = function(me) me.vy = -8 end,
}

state "homing" {
  when(function(me) return #me:touching() > 0 end, "bursting"),
  after(8, "bursting"),
  tick = function(me) me:seek(player) end,
}

state "bursting" {
  sprite = { "\\|/", "/|\\" }, color = "yellow", body = "fixed",
  run = function(me)
    noise(me)
    for _, other in ipairs(me:nearby(5)) do me:hit(other) end
    wait(0.2)
    me:remove()
  end,
}
