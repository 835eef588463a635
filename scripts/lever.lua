-- Opens the gates that wait for its signal.

thing { sprite = { "o  ", "_\\_" }, color = "cyan", prompt = "pull", vars = { opens = "door" } }

state "up" { on_use = function() return "down" end }

state "down" {
  sprite = { "  o", "_/_" }, color = "gray",
  enter = function(me) signal(me.vars.opens) end,
}
