-- Flits about its roost, looking down, and needs no light. It swoops at where you were,
-- so keep moving.

enemy {
  sprite = { { "\\v/" }, { "/v\\" }, fps = 6 }, color = "magenta",
  body = "flyer", speed = 5, accel = 40,
  vision = { range = 16, angle = 80, dark = 16 }, look = 75, notice = 0.5,
}

state "roost" {
  when(spots_player, "swoop"),
  tick = function(me)
    me:wander()
    me:arrive(me.home, { slow_radius = 6 })
  end,
}

state "swoop" {
  speed = 22, accel = 120,
  run = function(me)
    local prey = me.last_seen
    me:say("!", 0.5)
    wait(0.5)
    while me:distance(prey) > 1 and me.time_in_state < 1.6 do
      me:seek(prey)
      wait()
    end
    return "climb"
  end,
}

state "climb" {
  when(at_home, "roost"), after(30, "roost"),
  speed = 7, vision = { range = 0 },
  tick = function(me)
    if me:navigate(me.home) then return end
    me:arrive(me.home)
    if me.time_in_state > 4 then return "roost" end
  end,
}
