-- Asks a question, sets out the answers to it, and acts on the one that the player uses.

thing { sprite = { " Q>", "/H\\" }, color = "green", prompt = "talk" }

---@param me Me
---@param text string
---@param offset number how far to the side of the keeper it stands
local function offer(me, text, offset)
  me:spawn("answer", { x = me.x + offset, y = me.y }, { prompt = text })
end

state "waiting" { on_use = function() return "asking" end }

state "asking" {
  enter = function(me)
    me:say("Only the rich may pass. Show me a gem, or fight.", 4)
    offer(me, "show", -12)
    offer(me, "fight", -6)
  end,
  on_message = function(me, name, answer)
    if name ~= "answer" then return end
    if answer == "fight" then return "angry" end
    if player.gems > 0 then return "content" end
    me:say("Show me what? Come back with a gem.", 3)
    return "waiting"
  end,
}

state "content" {
  enter = function(me)
    me:say("A pleasure. Mind the step.", 3)
    signal(me.signal)
  end,
}

state "angry" {
  color = "red", body = "walker", touch = "kill", stomp = "hurt", speed = 7,
  enter = function(me) me:say("Have at you!") end,
  tick = function(me) me:seek(player) end,
}
