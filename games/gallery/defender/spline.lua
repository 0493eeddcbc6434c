-- Smooth paths through a few points (Catmull-Rom), flown at an even speed. The curve is measured
-- once, at the start, so that following it is a look-up.
local spline = {}

local SPACING, SLICES = 8, 80 -- pixels between the points kept; trials between two control points

local function curve(a, b, c, d, t)
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
end

-- `points` is a list of { x =, y = }, as bg.objects gives a polyline.
function spline.through(points)
  local x, y = points[1].x, points[1].y
  local xs, ys, since_kept = { x }, { y }, 0
  for i = 1, #points - 1 do
    local a, b, c, d = points[i - 1] or points[i], points[i], points[i + 1], points[i + 2] or points[i + 1]
    for slice = 1, SLICES do
      local to_x, to_y = curve(a.x, b.x, c.x, d.x, slice / SLICES), curve(a.y, b.y, c.y, d.y, slice / SLICES)
      local step = math.sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2)
      since_kept = since_kept + step
      while since_kept >= SPACING do
        since_kept = since_kept - SPACING
        local back = since_kept / step
        xs[#xs + 1], ys[#ys + 1] = to_x + (x - to_x) * back, to_y + (y - to_y) * back
      end
      x, y = to_x, to_y
    end
  end
  return { xs = xs, ys = ys }
end

-- The place that many pixels along the path; nil past its end.
function spline.at(path, distance)
  local i, part = distance // SPACING + 1, distance % SPACING / SPACING
  local xs, ys = path.xs, path.ys
  local next_x = xs[i + 1]
  if not next_x then return nil end
  local x, y = xs[i], ys[i]
  return x + (next_x - x) * part, y + (ys[i + 1] - y) * part
end

return spline
