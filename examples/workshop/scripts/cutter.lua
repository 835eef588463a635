-- The wisp that heads you off: it makes for where you will be in a second.

require "wisp" {
  sprite = "{c}", color = "green", speed = 6,
  goal = function() return { x = player.x + player.vx, y = player.y } end,
}
