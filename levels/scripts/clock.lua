-- A prize that counts down and rings, over and over, wherever you have got to.

local COUNT = 4 -- seconds between rings

thing {
  extends = "prize", sprite = "(L)", body = "ghost",
  vars = { ring = 18 }, -- how far it carries
}

state "carried" {
  tick = require "carried",
  run = function(me)
    while true do
      for left = COUNT - 1, 1, -1 do
        wait(1)
        me:say(tostring(left), 1)
      end
      wait(1)
      me:say("BRRING!", 1)
      noise({ x = player.x, y = player.y }, me.vars.ring)
    end
  end,
}
