-- A bag of dust. Take it and throw it. Where it lands, it blocks all sight for a while.

thing { sprite = "&", color = "brown", prompt = "take the dust", vars = { lasts = 6 } }

state "bag" {
  on_use = function(me) me:carry(); me:say("Throw it in front of someone.", 3) end,
  on_throw = function() return "flying" end,
}

state "flying" { on_bump = function() return "cloud" end }

state "cloud" {
  after(function(me) return me.vars.lasts - 1 end, "settling"),
  sprite = {
    { "   ~ ~~~ ~   ", " ~~~ ~ ~~~ ~ ", "~ ~~~ ~~ ~~~~", "~~ ~ ~~~ ~ ~~" },
    { "   ~~ ~ ~~   ", " ~ ~~~ ~ ~~~ ", "~~~ ~~ ~~~ ~~", "~ ~~~ ~ ~~~ ~" },
    fps = 2,
  },
  width = 13, height = 8, opaque = true,
}

-- It still hides as much, but shows that it is about to go.
state "settling" {
  sprite = { "     ~       ", "  ~     ~  ~ ", "~    ~       ", "  ~    ~   ~ " },
  width = 13, height = 8, opaque = true,
  run = function(me) wait(1); me:remove() end,
}
