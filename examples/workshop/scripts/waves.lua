-- A level's script: beetles come in waves from waypoints 1 and 2, and beating the last one wins.

level { vars = { wave = 0 } }

local WAVES = {
  { count = 2, beetle = { speed = 4 } },
  { count = 3, beetle = { speed = 7, color = "yellow" } },
  { count = 2, beetle = { speed = 5, color = "red", hp = 2 } },
}

state "resting" {
  after(2, "fighting"),
  tick = function(me) hud("Get ready for wave", me.vars.wave + 1) end,
}

state "fighting" {
  enter = function(me) me.vars.wave = me.vars.wave + 1 end,
  run = function(me)
    local wave = WAVES[me.vars.wave]
    for number = 1, wave.count do
      spawn("beetle", assert(waypoint(number % 2 + 1)), wave.beetle)
      wait(1)
    end
    while #enemies("beetle") > 0 do wait() end
    if me.vars.wave < #WAVES then return "resting" end
    win()
  end,
  tick = function(me)
    hud("Wave", me.vars.wave, #WAVES)
    hud("Beetles", #enemies("beetle"))
  end,
}
