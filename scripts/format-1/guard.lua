-- Walks a beat, chases what it sees, searches when it loses you, and runs when wounded.

enemy {
  sprite = { " o>", "/#\\" }, color = "yellow",
  body = "walker", hp = 2,
  speed = 6, accel = 60, jump_height = 7,
  vision = { range = 24, angle = 70 },

  -- A sentry's alarm says where the player is.
  on_message = function(me, name, where)
    if name == "alarm" and me.state ~= "attack" and me.state ~= "flee" then
      me.last_seen = where
      return "chase"
    end
  end,
}

always { when(function(me) return me.hp == 1 and me:sees(player) end, "flee") }

state "patrol" {
  when(sees_player, "alert"),
  tick = function(me) me:patrol() end,
}

state "alert" {
  run = function(me) me:say("!"); wait(0.4); return "chase" end,
}

state "chase" {
  when(within(3), "attack"), when(lost_for(1), "search"),
  speed = 10,
  tick = function(me) me:seek(me.last_seen) end,
}

state "attack" {
  run = function(me) wait(0.3); me:strike(); wait(0.5); return "chase" end,
}

state "search" {
  when(sees_player, "chase"), after(4, "return"),
  enter = function(me) me:say("?") end,
  tick = function(me) me:wander() end,
}

state "return" {
  when(sees_player, "alert"), when(at_home, "patrol"),
  tick = function(me) me:arrive(me.home) end,
}

state "flee" {
  when(lost_for(3), "return"),
  tick = function(me) me:flee(player) end,
}
