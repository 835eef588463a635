-- Harmless, but on seeing you it grabs the nearest gem and runs. Catch it to get the gem back.

enemy {
  sprite = { { " c>", "/%\\" }, { " c>", " %|" }, fps = 5 }, color = "green",
  touch = "none", speed = 12, accel = 90, jump_height = 9,
  vision = { range = 22, angle = 120 }, notice = 0.5,
  prompt = "take down", on_use = function(me) me:die() end,

  on_death = function(me)
    local taken_from = me.vars.taken_from
    if not taken_from then return end
    -- Drop it here if there is room on solid ground; otherwise it goes back to where it lay.
    local here = me.on_ground and tile_at(me) == " "
    set_tile(here and me or taken_from, "$")
  end,
}

state "lurk" {
  when(spots_player, "steal"),
  speed = 3,
  tick = function(me) me:patrol { pause = 1 } end,
}

state "steal" {
  enter = function(me) me:say("mine!") end,
  tick = function(me)
    local gem = find_tile("$", me, 24)
    if not gem or me.vars.taken_from or me.time_in_state > 5 then return "flee" end
    if me:distance(gem) < 5 then
      set_tile(gem, " ")
      me.vars.taken_from = gem
      me.sprite = { { "$c>", "/%\\" }, { "$c>", " %|" } }
      return "flee"
    end
    me:navigate(gem)
  end,
}

state "flee" {
  when(lost_for(8), "lurk"),
  when(function(me) return me:distance(player) > 24 end, "gloat"), after(2.5, "pant"),
  tick = function(me) me:flee(player) end,
}

state "pant" {
  run = function(me) me:say("huff", 1.4); wait(1.4); return "flee" end,
}

state "gloat" {
  when(within(14), "flee"), when(lost_for(5), "lurk"),
  tick = function(me) me:face(player) end,
}
