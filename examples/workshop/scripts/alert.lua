-- A level's script: the one alert phase that a whole squad goes by, kept in `shared`.

local ALERT_SECONDS = 5

level {}

shared.phase = "calm"

---@return number seconds that the alert has still to run
local function time_left()
  return shared.seen and shared.seen.time + ALERT_SECONDS - time() or 0
end

state "calm" {
  when(function() return time_left() > 0 end, "alert"),
  enter = function() shared.phase = "calm" end,
}

state "alert" {
  when(function() return time_left() <= 0 end, "calm"),
  enter = function() shared.phase = "alert" end,
  tick = function() hud("ALERT", time_left(), ALERT_SECONDS, "red") end,
}
