-- One answer to a question, which is its prompt. Using it tells whoever asked, and clears them all.

thing { sprite = "?", color = "yellow" }

state "offered" {
  tick = function(me) draw_text({ x = me.x, y = me.y - 3 }, me.prompt, me.color) end,
  on_use = function(me)
    me:shout("answer", 30, me.prompt)
    me:remove()
  end,
  on_message = function(me, name)
    if name == "answer" then me:remove() end
  end,
}
