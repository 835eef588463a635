-- What the player came to steal. Name its signal as the level's `goal`, and in the `close` of gates
-- and the `appears` of enemies, so that taking it changes the way out.

thing { sprite = "{$}", color = "yellow", vars = { raises = "taken", name = "the prize" } }

state "lie" {
  -- A checkpoint stores the signal, so a prize that was carried past one is still carried.
  enter = function(me) if signalled(me.vars.raises) then return "carried" end end,
  tick = function(me) hud("Steal " .. me.vars.name) end,
  on_touch = function(me) signal(me.vars.raises); return "carried" end,
}

state "carried" {
  sprite = " ",
  tick = function(me)
    hud("Carrying " .. me.vars.name, nil, nil, "yellow")
    draw_text({ x = player.x - 3 * player.facing, y = player.y - 3 }, "{$}", "yellow")
  end,
}
