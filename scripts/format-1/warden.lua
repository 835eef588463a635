-- The boss. His spiked helmet kills a stomp, except while he is dazed. Each wound brings a new
-- phase: first he charges, then he lobs bombs too, and at last he leaps and calls a bat.

enemy {
  sprite = { " ^^^ ", "[o_o>", "/###\\" }, color = "red",
  hp = 3, stomp = "kill", recover = 1.5,
  speed = 6, accel = 70, jump_height = 7, -- his helmet sweeps a ledge 4 rows up; he stays off it
  vision = { range = 0 }, -- once roused, he always knows where you are
  vars = { phase = "stalk", flight = 1.1 },
}

local function begin_phase(me) me.vars.phase = me.state end

always {
  once(function(me) return me.hp == 2 end, "bombard"),
  once(function(me) return me.hp == 1 end, "leap"),
}

-- The gentlest throw that reaches the player. It is in the air equally long from any distance.
---@param me Me
local function lob(me)
  local distance = math.max(me:distance(player), 6)
  local gravity = 2 * distance / me.vars.flight ^ 2
  local speed = math.sqrt(gravity * math.max(distance + me.y - player.y, 1))
  me:shoot(player, { speed = speed, gravity = gravity, glyph = "O", life = 3 })
end

state "wait" {
  when(sees_player, "stalk"),
  vision = { range = 26, angle = 50 },
}

state "stalk" {
  after(1.5, "charge"),
  enter = function(me) me:say("You!") end,
  tick = function(me) me:seek(player) end,
}

state "bombard" {
  enter = begin_phase,
  run = function(me)
    me:say("Catch!")
    for _ = 1, 3 do
      wait(1.2)
      me:face(player)
      lob(me)
    end
    wait(1)
    return "charge"
  end,
}

state "leap" {
  speed = 22, accel = 140,
  enter = begin_phase,
  run = function(me)
    me:say("Enough!")
    if not me:nearby(100, "bat")[1] then me:spawn("bat", { x = me.home.x, y = me.home.y - 20 }) end
    for _ = 1, 2 do
      wait(1.2)
      local landing = { x = player.x, y = me.y }
      me:face(landing)
      me:say("Hup!", 0.6)
      wait(0.6)
      me:jump()
      repeat me:arrive(landing); wait() until me.on_ground
    end
    return "charge"
  end,
}

state "charge" {
  speed = 20,
  run = function(me)
    me:face(player)
    me:say("GRR", 0.8)
    wait(0.8)
    while not (me:wall_ahead() or me:ledge_ahead()) and me.time_in_state < 4 do
      me:seek { x = me.x + me.facing * 10, y = me.y }
      wait()
    end
    return "dazed"
  end,
}

state "dazed" {
  sprite = { " *~* ", "[x_x>", "/###\\" }, color = "yellow",
  stomp = "hurt", touch = "none",
  run = function(me)
    wait(3)
    me:say("!", 0.6)
    wait(0.6)
    return me.vars.phase
  end,
}
