-- A box to wear. It hides the player for as long as they keep still.

thing { sprite = { ".---.", "|_=_|" }, color = "brown", body = "walker" }

state "empty" {
  prompt = "get in",
  on_use = function() return "worn" end,
}

state "worn" {
  prompt = "get out", body = "ghost", -- so that it goes wherever the player fits
  on_use = function() return "empty" end,
  tick = function(me)
    me:move_to(player)
    if player.on_ground and player.vx == 0 then conceal(player) end
  end,
}
