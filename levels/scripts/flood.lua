-- A stretch of water that drowns the player, and floats everybody else up to the floor above.

thing {
  sprite = { ("~"):rep(32), ("~ "):rep(16), (" ~"):rep(16), ("~ "):rep(16) },
  color = "blue", body = "ghost", touch = "kill",
  vars = { lift = 18 },
}

state "risen" {
  tick = function(me)
    for _, other in ipairs(me:touching()) do
      if other.body == "walker" then place(other, { x = other.x, y = me.y - me.vars.lift }) end
    end
  end,
}
