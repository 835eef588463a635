-- A crate to push along, to climb on, and to stay behind: nobody sees through it.

thing {
  sprite = { "+--+", "|><|", "+--+" }, color = "brown",
  body = "walker", solid = "all", opaque = true, speed = 6,
}

state "standing" {
  on_touch = function(me)
    if not player.on_ground then return end
    me.vars.way = player.x < me.x and 1 or -1
    return "sliding"
  end,
}

state "sliding" {
  after(0.15, "standing"),
  tick = function(me) push(me, { x = me.vars.way * me.speed }) end,
}
