std = "lua54"
max_line_length = 100

-- What the game gives every script; gulch-enemy(5) describes them.
read_globals = {
  "enemy", "state", "always",
  "when", "once", "after", "wait",
  "sees_player", "within", "lost_for", "at_home",
  "player", "line_of_sight", "raycast", "tile_at", "set_tile", "find_tile", "signal",
}

-- This file defines those globals, as functions with no body.
files["scripts/types"] = { allow_defined_top = true, unused = false, ignore = { "12.", "131" } }
