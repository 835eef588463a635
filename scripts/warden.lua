-- The boss. His spiked helmet kills a stomp, except while he is dazed. Each wound brings a new phase:
-- first he charges, then he lobs bombs too, and at last he leaps and calls a bat.

enemy {
  sprite = { " ^^^ ", "[o_o>", "/###\\" }, color = "red",
  hp = 3, stomp = "kill", recover = 1.5,
  speed = 6, accel = 70, jump_height = 12,
  vision = { range = 0 }, -- once roused, he always knows where you are
  vars = { phase = "stalk" },
}

local function begin_phase(me) me.vars.phase = me.state end

always {
  once(function(me) return me.hp == 2 end, "bombard"),
  once(function(me) return me.hp == 1 end, "leap"),
}

state "wait" {
  when(sees_player, "stalk"),
  vision = { range = 26, angle = 50 },
}

state "stalk" {
  after(1.5, "charge"),
  tick = function(me) me:seek(player) end,
}

state "bombard" {
  enter = begin_phase,
  run = function(me)
    me:say("Catch!")
    for _ = 1, 3 do
      wait(1)
      me:face(player)
      me:shoot(player, { speed = 30, gravity = 24, glyph = "O", life = 4 })
    end
    wait(1)
    return "charge"
  end,
}

state "leap" {
  speed = 12,
  enter = begin_phase,
  run = function(me)
    me:say("Enough!")
    if not me:nearby(100, "bat")[1] then me:spawn("bat", { x = me.home.x, y = me.home.y - 14 }) end
    for _ = 1, 2 do
      wait(1.2)
      local landing = { x = player.x, y = me.y }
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
    wait(2.6)
    me:say("!", 0.6)
    wait(0.6)
    return me.vars.phase
  end,
}
