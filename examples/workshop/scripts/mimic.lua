-- The wisp that moves only while you do.

require "wisp" {
  sprite = "{i}", color = "blue", speed = 9,
  goal = function(me)
    local still = player.vx == 0 and player.on_ground
    return still and me or player
  end,
}
