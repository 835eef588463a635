# On spotting the player he runs off with the gem.
29
expect enemies("thief")[1].state == "lurk"
3
expect enemies("thief")[1].state == "steal"
90
expect not find_tile("$", player) and enemies("thief")[1].vars.taken_from
