-- Sets a garden up from its map. An object's rotation is its facing, and the properties of the
-- "start" object describe the garden.
local board = require("board")
local effects = require("effects")
local faces = require("faces")
local flood = require("flood")
local things = require("things")
local trolley = require("trolley")

local garden = { COUNT = 6 }

function garden.load(name)
  local map = bg.map("game/" .. name)
  local _, _, tile_px = bg.size(map)
  board.load(map)
  things.clear()
  effects.clear()
  for _, object in ipairs(bg.objects(map)) do
    local cell, facing = board.at(object.x // tile_px, object.y // tile_px), math.floor(object.rotation / 90) % 4
    local properties = object.properties
    if object.class == "start" then
      trolley.place(cell, facing)
      garden.title, garden.hint = properties.title, properties.hint
      garden.par, garden.tray_size = properties.par, properties.tray
      gfx.palette("game", properties.hour ~= "noon" and properties.hour or nil)
    else
      things.add(object.class, cell, facing, properties, object.name)
    end
  end
  flood.link()
  faces.build()
end

-- Gives the thing that the trolley has reached, if any.
function garden.update()
  faces.animate_water(sys.frame())
  things.update()
  effects.update()
  return trolley.update()
end

return garden
