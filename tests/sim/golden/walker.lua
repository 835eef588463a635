enemy { sprite = { " o>", "/#\\" }, hp = 3, speed = 5, vision = { range = 18, angle = 80 } }

state "patrol" {
  when(sees_player, "chase"),
  tick = function(me) me:patrol { pause = 0.3 } end,
  on_hear = function(me, point) me.last_seen = point; return "chase" end,
}
state "chase" {
  when(within(4), "attack"), when(lost_for(2), "roam"),
  speed = 9,
  enter = function(me) me:shout("here", 40, { x = me.last_seen.x, y = me.last_seen.y }) end,
  tick = function(me) if not me:navigate(me.last_seen) then me:pursue(player) end end,
}
state "attack" {
  run = function(me) wait(0.4); me:strike(); wait(0.3); return "chase" end,
}
state "roam" {
  after(2, "patrol"),
  tick = function(me) me:wander() end,
}
