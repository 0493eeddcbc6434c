-- game-land.map lists the cells, and game-land-tiles.png holds their tiles.
gfx.bundle()
local land = bg.map("game/land")
local columns, _, tile_size = bg.size(land)
local robot, frames = gfx.id("game/robot")
local sun = gfx.id("game/sun")
gfx.preload(robot, frames)
gfx.preload(sun)
gfx.backdrop(0x7cc4f0) -- shows through empty cells and index 0

local FLOWER, FLOWER_ROW = 3, 10
local HORIZON = 7 * tile_size
local camera, facing = 0, 0

function _update()
  if pad.get() & pad.LEFT ~= 0 then camera, facing = camera - 3, gfx.FLIP_X end
  if pad.get() & pad.RIGHT ~= 0 then camera, facing = camera + 3, 0 end

  if pad.pressed() & pad.A ~= 0 then
    local column = (camera + 320) // tile_size % columns
    local tile = bg.get(land, column, FLOWER_ROW)
    if tile == nil then bg.set(land, column, FLOWER_ROW, FLOWER) end
    if tile == FLOWER then bg.set(land, column, FLOWER_ROW, nil) end
  end
end

function _draw()
  -- Each call covers the screen from its line down, so the clouds scroll apart from the land.
  bg.show(land, camera / 4 + sys.frame() / 5, 0)
  bg.show(land, camera, 0, HORIZON)

  -- The sun goes behind the background, and shows only through its holes.
  gfx.sprite(sun, 500, 84, gfx.BEHIND)
  gfx.sprite(gfx.frame(robot, camera / 3), 288, 290, facing)

  text.print(2, 1, "TILES", 0x1b1b33)
  text.print(2, 2, "Walk left and right: the map wraps. A plants a flower.", 0x1b1b33)
end
