-- A prize that is missed at once: the fallen get up for the roll call, and everybody is wary.

local EVERYWHERE = 1000

thing { extends = "prize", sprite = "[=]" }

state "carried" {
  inherit = true,
  enter = function(me)
    me:shout("beware", EVERYWHERE)
    me:shout("wake", EVERYWHERE)
  end,
  -- So that a bucket does not say "hidden" until the first of them looks.
  run = function(me)
    while true do me:shout("doubt", EVERYWHERE); wait(0.25) end
  end,
}
