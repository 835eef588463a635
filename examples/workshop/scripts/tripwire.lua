-- A blinking beam from here to the floor. Breaking it raises a signal, which may open a cage.

thing {
  sprite = "V", color = "red",
  vars = { on = 1.5, off = 1, slant = 0, raises = "tripped" },
}

state "armed" {
  after(function(me) return me.vars.on end, "off"),
  tick = function(me)
    local far = { x = me.x + me.vars.slant * 100, y = me.y + 100 }
    local spot = raycast(me, far) or far
    draw_line(me, spot, nil, "red")
    if crosses(me, spot, player) then return "tripped" end
  end,
}

state "off" {
  after(function(me) return me.vars.off end, "armed"),
  color = "gray",
}

state "tripped" {
  color = "yellow",
  enter = function(me)
    me:say("CLANG!")
    signal(me.vars.raises)
  end,
}
