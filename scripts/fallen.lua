-- Someone who has been knocked out. Whoever sees them comes to look.

thing { sprite = "._x", color = "gray", body = "walker", width = 1, height = 2 }

state "lie" {
  run = function(me)
    while true do
      me:shout("clue", 40)
      wait(0.25)
    end
  end,
}
