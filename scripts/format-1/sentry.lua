-- A lamp on a post. It cannot hurt you: it sweeps its beam, and calls the guards and hounds.

enemy {
  sprite = { "[o=", " | " }, color = "white",
  body = "fixed", touch = "none",
  vision = { range = 26, angle = 24 }, look = 40,
  vars = {
    from = 15, to = 75, -- degrees below straight ahead; past 90 it looks behind itself
    period = 6,         -- seconds for a sweep and back
    call = 60,          -- how far the alarm carries
  },
}

state "sweep" {
  when(sees_player, "alarm"),
  tick = function(me)
    local vars = me.vars
    local swing = (1 - math.cos(2 * math.pi * me.time_in_state / vars.period)) / 2
    me.look = vars.from + (vars.to - vars.from) * swing
  end,
}

state "alarm" {
  when(lost_for(2), "sweep"),
  color = "red",
  tick = function(me)
    local seen = me.last_seen
    me.look = math.deg(math.atan(seen.y - me.y + 1, (seen.x - me.x) * me.facing))
  end,
  run = function(me)
    while true do
      me:say("ALARM")
      me:shout("alarm", me.vars.call, me.last_seen)
      wait(0.5)
    end
  end,
}
