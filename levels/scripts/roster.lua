-- A prize that is missed at once: the fallen get up for the roll call, and everybody is wary.

local EVERYWHERE = 1000

thing { extends = "prize", sprite = "[=]" }

state "carried" {
  inherit = true,
  enter = function(me)
    me:shout("beware", EVERYWHERE)
    me:shout("wake", EVERYWHERE)
  end,
}
