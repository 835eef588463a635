-- A helmet with two posts. At the signal he goes to the second, and stares up the flue there.

enemy {
  extends = "helmet",
  vars = {
    moved_by = "taken",
    stand = 9,  -- the waypoint of the second post
    watch = -1, -- which way he faces there
  },
}

always { once(function(me) return signalled(me.vars.moved_by) end, "ordered") }

state "ordered" {
  enter = function(me)
    me.home, me.vars.post = waypoint(me.vars.stand) or me.home, me.vars.watch
    me.route, me.speed, me.look = nil, 0, -20
    return "return"
  end,
}
