-- Sleeps until it hears a landing, then hunts over ledges and gaps. Grass throws it off the scent.

enemy {
  sprite = { { "\\__o>", " /\\\\ " }, { "~__o>", " || |" }, fps = 6 }, color = "brown",
  width = 3, height = 3,
  speed = 11, accel = 90, jump_height = 9,
  vision = { range = 16, angle = 100 }, hearing = 14,
  vars = { nose = 30 }, -- how far it can follow a scent
}

---@param me Me
---@param point Point
---@return string
local function rouse(me, point)
  me.last_seen = point
  return "bark"
end

---@param me Me
---@param name string
---@param where Point
---@return string?
local function alarm(me, name, where)
  if name == "alarm" then return rouse(me, where) end
end

state "sleep" {
  sprite = { "     ", ",__o>" }, vision = { range = 0 },
  on_hear = rouse, on_message = alarm,
  run = function(me)
    while true do me:say("z", 1); wait(3) end
  end,
}

state "bark" {
  run = function(me)
    me:face(me.last_seen)
    me:say("woof!")
    wait(0.7)
    return "hunt"
  end,
}

state "hunt" {
  when(lost_for(2.5), "return"),
  tick = function(me)
    if not player.hidden and me:distance(player) < me.vars.nose then me.last_seen = player end
    if not me:navigate(me.last_seen) then me:seek(me.last_seen) end
  end,
}

state "return" {
  when(sees_player, "bark"), when(at_home, "sleep"), after(12, "sleep"),
  speed = 8,
  on_hear = rouse, on_message = alarm,
  tick = function(me) me:navigate(me.home) end,
}
