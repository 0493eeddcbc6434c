-- Tiled's ellipses and rectangles, as discs and as boxes that may be turned.
local shapes = {}

local abs, sqrt = math.abs, math.sqrt

-- Both have their centre at x, y. A box's own x axis points along cos, sin.
function shapes.of(object)
  local half_w, half_h = object.w / 2, object.h / 2
  local cos, sin = math.cos(math.rad(object.rotation)), math.sin(math.rad(object.rotation))
  return {
    x = object.x + half_w * cos - half_h * sin, -- Tiled turns a shape about its top-left corner
    y = object.y + half_w * sin + half_h * cos,
    radius = object.shape == "ellipse" and half_w,
    half_w = half_w, half_h = half_h, cos = cos, sin = sin,
    reach_x = half_w * abs(cos) + half_h * abs(sin),
    reach_y = half_w * abs(sin) + half_h * abs(cos),
  }
end

-- How far a point is from the shape (0 or less inside), and the unit vector that points away from it.
function shapes.distance(shape, x, y)
  local dx, dy = x - shape.x, y - shape.y
  if shape.radius then
    local length = sqrt(dx * dx + dy * dy) + 1e-9
    return length - shape.radius, dx / length, dy / length
  end
  local cos, sin, half_w, half_h = shape.cos, shape.sin, shape.half_w, shape.half_h
  local u, v = dx * cos + dy * sin, dy * cos - dx * sin
  u = u > half_w and u - half_w or u < -half_w and u + half_w or 0
  v = v > half_h and v - half_h or v < -half_h and v + half_h or 0
  local length = sqrt(u * u + v * v)
  if length == 0 then return 0, sin, -cos end
  return length, (u * cos - v * sin) / length, (u * sin + v * cos) / length
end

-- The shapes, listed by the squares that they come near, so that a body looks at only a few.
local CELL, MARGIN, NONE = 128, 32, {}

function shapes.add(grid, shape)
  local reach_x, reach_y = shape.reach_x + MARGIN, shape.reach_y + MARGIN
  for row = (shape.y - reach_y) // CELL, (shape.y + reach_y) // CELL do
    for column = (shape.x - reach_x) // CELL, (shape.x + reach_x) // CELL do
      local cell = grid[row * 1024 + column] or {}
      grid[row * 1024 + column], cell[#cell + 1] = cell, shape
    end
  end
end

function shapes.near(grid, x, y) return grid[y // CELL * 1024 + x // CELL] or NONE end

return shapes
