-- The squad's fists. It is blind, and sleeps until the alert says where to go.

local squad = require "squad"

enemy {
  sprite = { "(-)", "/M\\" }, color = "brown",
  stomp = "bounce", speed = 11, jump_height = 0,
  vision = { range = 0 },
}

always { when(squad.alerted, "charging") }

state "asleep" {
  touch = "none", stomp = "none",
  tick = function(me) me:say("z") end,
}

state "charging" {
  when(negate(squad.alerted), "returning"),
  sprite = { "(O)", "<M>" }, color = "red",
  enter = function(me) me:say("!") end,
  tick = function(me) me:navigate(shared.seen) end,
}

state "returning" {
  when(at_home, "asleep"),
  speed = 5,
  tick = function(me) me:navigate(me.home) end,
}
