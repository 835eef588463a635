-- A companion, who follows or waits as he is told. Guards can spot him, and grass hides him.

local HEEL = 3 -- he keeps this far behind

thing {
  sprite = { "o", "A" }, color = "cyan",
  body = "walker", speed = 13, accel = 120, jump_height = 9,
  vars = { raises = "safe" }, -- once he is at waypoint 9
  on_death = function(me) me:hit(player) end, -- back to the checkpoint, for both
}

---@param me Me
local function show_himself(me)
  if tile_at { x = me.x, y = me.y - 1 } == '"' then conceal(me) end
  me:shout("intruder", 40) -- a stock guard who sees the sender takes him for one
  local haven = waypoint(9)
  if haven and me:distance(haven) < 2 * HEEL then signal(me.vars.raises) end
end

state "waiting" {
  prompt = "come along",
  on_use = function() return "following" end,
  tick = show_himself,
}

state "following" {
  prompt = "wait here",
  on_use = function() return "waiting" end,
  tick = function(me)
    show_himself(me)
    if me:distance(player) > HEEL then me:navigate(player) end
  end,
}
