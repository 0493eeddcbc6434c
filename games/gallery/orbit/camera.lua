-- Follows the hero, and never turns: the screen's directions are the one thing that stays put.
local world = require("world")

local camera = { x = 0, y = 0, shake = 0, TOP = 32, BOTTOM = 432 }

local smooth_x, smooth_y = 0, 0

-- An `ease` of 1 jumps there.
function camera.follow(x, y, ease)
  smooth_x = smooth_x + (math.max(0, math.min(world.width - 640, x - 320)) - smooth_x) * ease
  smooth_y = smooth_y + (math.max(0, math.min(world.height - 480, y - 232)) - smooth_y) * ease
  camera.shake = math.max(0, camera.shake - 1)
  camera.x, camera.y = math.floor(smooth_x), math.floor(smooth_y) + camera.shake // 3 * (camera.shake % 4 // 2)
end

-- Draws a sprite by its centre, at a place in the world.
function camera.sprite(id, x, y, flags, variant)
  local w, h = gfx.size(id)
  gfx.sprite(id, x - camera.x - w // 2 + 0.5, y - camera.y - h // 2 + 0.5, flags or 0, variant)
end

return camera
