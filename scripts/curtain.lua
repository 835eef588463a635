-- Hangs in a doorway of three rows. Anyone can walk through it, and nobody can see through it.

thing { sprite = { "(", ")", "(" }, color = "gray", width = 1, height = 6, opaque = true }

state "hang" {}
