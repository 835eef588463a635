-- The wisp that follows your scent: it makes for where you were when it last sniffed.

require "wisp" {
  sprite = "{t}", color = "red", speed = 7,
  goal = function(me)
    if lost_for(1)(me) then me.last_seen = player end
    return me.last_seen
  end,
}
