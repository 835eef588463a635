-- Sells a lantern for pebbles, and turns on whoever carries it off without paying.
-- He has eyes only once he is angry, so an honest customer is never "spotted".

thing {
  sprite = { " Q>", "/H\\" }, color = "green", prompt = "pay",
  vars = { price = 2, shop = 10 }, -- the shop reaches that far from him
}

---@return boolean
local function has_lantern() return player.holding ~= nil and player.holding.kind == "lantern" end

---@param me Me
---@return boolean
local function robbed(me) return has_lantern() and me:distance(player) > me.vars.shop end

state "selling" {
  when(function() return signalled "paid" end, "content"), when(robbed, "angry"),
  tick = function(me)
    me:face(player)
    if has_lantern() then me:say(("That will be %d pebbles."):format(me.vars.price)) end
  end,
  can_use = function(me) return has_lantern() and player.pebbles >= me.vars.price end,
  on_use = function(me)
    give { pebbles = -me.vars.price }
    signal "paid"
    me:say("Mind how you go.", 2)
  end,
}

state "content" {}

state "angry" {
  color = "red", body = "walker", touch = "kill", speed = 32, accel = 200,
  vision = { range = 30, dark = 30 },
  run = function(me)
    me:say("Thief!", 2)
    wait(0.3)
    while true do
      if not me:navigate(player) then me:seek(player) end
      wait()
    end
  end,
}
