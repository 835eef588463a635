-- For the prizes that do something while they are carried: a module, and no enemy.

---For `tick`: keeps the prize over the player's head, and on the top line.
---@param me Me
return function(me)
  hud("Carrying " .. me.vars.name, nil, nil, "yellow")
  me.facing = player.facing
  me:move_to { x = player.x, y = player.y - player.height }
end
