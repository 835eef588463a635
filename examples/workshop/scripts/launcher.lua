-- Sends one rocket at a time after a player whom it sees. Only a rocket can harm it.

thing {
  sprite = { "[=>", "/_\\" }, color = "green",
  vision = { range = 50, angle = 360 },
}

state "loaded" { when(sees_player, "firing") }

state "firing" {
  color = "red",
  run = function(me)
    me:face(player)
    me:say("3, 2, 1...", 1)
    wait(1)
    local rocket = me:spawn("rocket", { x = me.x, y = me.y - me.height })
    while rocket and rocket.alive do wait() end
    return "loaded"
  end,
}
