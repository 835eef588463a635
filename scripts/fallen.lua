-- Someone who has been knocked out. Whoever sees them comes to wake them, but grass hides them.

thing { sprite = "._x", color = "gray", body = "walker", width = 1, height = 2 }

state "lie" {
  on_message = function(me, name)
    if name == "wake" and me.vars.who then return "stir" end
  end,
  run = function(me)
    while true do
      if tile_at(me) ~= '"' then me:shout("clue", 40) end
      wait(0.25)
    end
  end,
}

state "stir" {
  sprite = "._o",
  run = function(me)
    me:say("Ugh...", 1.5)
    wait(1.5)
    if not revive(me.vars.who, me) then return "lie" end
    me:shout("woken", 8, me.vars.who)
    me:remove()
  end,
}
