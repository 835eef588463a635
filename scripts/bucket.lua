-- Nobody looks at someone who carries a bucket, as long as they sneak and stay on the ground.
-- Hounds and the wary are not fooled: see "disguise" in wits_messages.lua.

local DOUBT = 0.3 -- seconds for which one doubt spoils it, for everyone

thing { sprite = "U", color = "cyan", prompt = "take the bucket", vars = { clatter = 20 } }

---@param me Me
---@return boolean
local function held(me) return player.holding == me end

state "down" {
  when(held, "carried"),
  on_use = function(me) me:carry(); me:say("Sneak, and only the wary will look.", 3) end,
  on_bump = function(me) noise(me, me.vars.clatter) end,
}

state "carried" {
  when(negate(held), "down"),
  on_message = function(me, name)
    if name == "doubt" then me.vars.doubted_until = time() + DOUBT end
  end,
  tick = function(me)
    if not (player.sneaking and player.on_ground) then return end
    me:shout("disguise", 60)
    if time() >= (me.vars.doubted_until or 0) then conceal(player) end
  end,
}
