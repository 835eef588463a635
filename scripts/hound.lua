-- Sleeps until it hears something, and goes to sniff at it. It sees well in the dark, and hunts by
-- nose over ledges and gaps. Grass throws it off the scent.

local wits, search = require "wits", require "wits_search"

enemy {
  sprite = { { "\\__^w", " /\\\\ " }, { "~__^w", " || |" }, fps = 6 }, color = "orange",
  width = 3, height = 3,
  speed = 16, accel = 90, jump_height = 9,
  vision = { range = 16, angle = 100, dark = 12 }, notice = 0.5, forget = 2,
  hearing = 14, step_hearing = 10, touch = "none", prompt = "take down",
  vars = {
    nose = 30, -- how far it can follow a scent
    call = 40,
  },

  on_hear = wits.hear, on_message = require "wits_messages", can_use = wits.unaware,
  on_touch = function(me) if not player.hidden then me:hit(player) end end,
  on_death = wits.fall,
}

state "sleep" {
  when(wits.alarmed, "bark"), when(wits.intrigued, "curious"),
  sprite = { "     ", "/mm^w" }, vision = { range = 0 },
  on_use = wits.take_down, on_touch = wits.feel,
  enter = wits.note_post,
  run = function(me)
    while true do me:say("z", 1); wait(3) end
  end,
}

state "bark" {
  after(0.7, "hunt"),
  on_touch = wits.feel,
  enter = function(me) wits.beware(me); me:face(me.last_seen); me:say("woof!") end,
  tick = wits.call,
}

state "hunt" {
  when(lost_for(2.5), "search"),
  tick = function(me)
    wits.call(me)
    local scented = not player.hidden and me:distance(player) < me.vars.nose
    if not me:navigate(scented and player or me.last_seen) then
      me:seek(me.last_seen)
    elseif scented and player.on_ground then
      me.last_seen = player
    end
  end,
}

search.states("sleep", "bark")
