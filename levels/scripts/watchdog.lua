-- A hound that sleeps until its dinner is stolen, and then makes its rounds.

local wits = require "wits"

local ROUND = { pause = 2 }

enemy { extends = "hound", vars = { woken_by = "taken" } }

state "sleep" {
  inherit = true,
  when(function(me) return signalled(me.vars.woken_by) end, "prowl"),
}

state "prowl" {
  when(wits.alarmed, "bark"), when(wits.intrigued, "curious"),
  speed = 6, on_use = wits.take_down, on_touch = wits.feel,
  enter = function(me) me:say("sniff") end,
  tick = function(me) me:patrol(ROUND) end,
}
