-- Opens the gates that wait for its signal.

thing {
  sprite = { "o  ", "_\\_" }, color = "cyan", prompt = "pull",
  vars = { opens = "door", says = "Clunk!" },
}

state "up" {
  -- Gates stay open when the player comes back from a death, so it stays pulled.
  enter = function(me) if signalled(me.vars.opens) then return "down" end end,
  on_use = function(me) me:say(me.vars.says, 3); return "down" end,
}

state "down" {
  sprite = { "  o", "_/_" }, color = "gray",
  enter = function(me) signal(me.vars.opens) end,
}
