-- Sends one rocket at a time after a player who is out in the open. Only a rocket can harm it.

thing { sprite = { "[=>", "/_\\" }, color = "green" }

state "loaded" { when(function(me) return line_of_sight(me, player) end, "firing") }

state "firing" {
  color = "red",
  run = function(me)
    me:face(player)
    me:say("3, 2, 1...", 1)
    wait(1)
    local rocket = me:spawn("rocket", { x = me.x, y = me.y - me.height }, { facing = me.facing })
    while rocket and rocket.alive do wait() end
    return "loaded"
  end,
}
