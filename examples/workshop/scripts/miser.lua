-- The wisp that sits on whichever gem is nearest to you, and comes for you once they are gone.

require "wisp" {
  sprite = "{m}", color = "yellow", speed = 4,
  goal = function() return find_tile("$", player, 80) or player end,
}
