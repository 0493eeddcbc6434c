-- A sprite is named in game.atlas, drawn in robot.png and coloured by game.pal.
gfx.bundle()
local robot, frames = gfx.id("game/robot")
local width, height = gfx.size(robot)
gfx.preload(robot, frames) -- else each image would miss the frame that first draws it
gfx.backdrop(0x2b2d52)

local SPEED = 4 -- pixels a frame
local x, y = 288, 208
local facing = 0
local ticks_walked = 0

local function axis(less, more)
  local held = pad.get()
  return (held & more ~= 0 and 1 or 0) - (held & less ~= 0 and 1 or 0)
end

-- Sixty times a second, _update() changes the game...
function _update()
  local dx, dy = axis(pad.LEFT, pad.RIGHT), axis(pad.UP, pad.DOWN)
  x = math.max(0, math.min(640 - width, x + dx * SPEED))
  y = math.max(0, math.min(480 - height, y + dy * SPEED))
  if dx ~= 0 then facing = dx < 0 and gfx.FLIP_X or 0 end
  ticks_walked = (dx ~= 0 or dy ~= 0) and ticks_walked + 1 or 0
end

-- ...and _draw() says what the picture holds. Nothing stays from the frame before.
function _draw()
  gfx.sprite(gfx.frame(robot, ticks_walked), x, y, facing)
  text.print(2, 1, "FIRST SPRITE", 0xffe08a)
  text.print(2, 2, "Walk with the arrows.")
end
