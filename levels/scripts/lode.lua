-- A prize that shines, so that whoever carries it is never in the dark.

thing { extends = "prize", sprite = "<*>", body = "ghost", light = { range = 7 } }

state "carried" { tick = require "carried" }
