-- Creeps along floors, walls and ceilings, with the rock always on the same side of it.

enemy {
  sprite = { { "*" }, { "+" }, fps = 4 }, color = "magenta",
  body = "flyer", speed = 6, stomp = "kill",
  vision = { range = 0 },
  vars = { clockwise = true },
}

---A quarter turn, clockwise on the screen if `way` is 1.
---@param direction Point
---@param way 1|-1
---@return Point
local function turn(direction, way)
  return { x = -direction.y * way, y = direction.x * way }
end

---The place one cell away, for a cell is twice as high as it is wide.
---@param from Point
---@param direction Point
---@return Point
local function beside(from, direction)
  return { x = from.x + direction.x, y = from.y + 2 * direction.y }
end

state "creeping" {
  run = function(me)
    local way = me.vars.clockwise and 1 or -1
    local heading = { x = way, y = 0 }
    while true do
      local cell = { x = me.x, y = me.y - 1 }
      -- Towards the rock if it has ended, which rounds an outer corner; away while it is in front.
      heading = turn(heading, way)
      for _ = 1, 3 do
        if raycast(cell, beside(cell, heading)) then heading = turn(heading, -way) end
      end
      me:move_to(beside(me, heading))
      wait((heading.y == 0 and 1 or 2) / me.speed)
    end
  end,
}
