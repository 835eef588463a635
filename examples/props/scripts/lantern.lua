-- A light to carry: what the shopkeeper sells.

thing {
  sprite = "(*)", color = "yellow", body = "walker", prompt = "pick up",
  light = { range = 14 },
}

state "lit" { on_use = function(me) me:carry() end }
