std = "lua54"
max_line_length = 100

-- What the game gives every script is what the editor's definitions declare.
read_globals = { "player" }
globals = { "shared" }
for line in io.lines("scripts/types/gulch.lua") do
  read_globals[#read_globals + 1] = line:match("^function ([%w_]+)%(")
end

-- This file defines those globals, as functions with no body.
files["scripts/types"] = { allow_defined_top = true, unused = false, ignore = { "12.", "131" } }
