-- The console cannot turn a sprite, so a pose is drawn beforehand at 32 angles. Flips are free, so only half
-- are stored: both flips make a half turn, and facing left is the mirror of the opposite angle.
local rotated = { ANGLES = 32, STORED = 16 }

-- Clockwise from upright, in radians.
function rotated.angle_of(up_x, up_y) return math.atan(up_x, -up_y) end

-- The sprite and flags for a pose (from 0) of the sheet that starts at `first`.
function rotated.frame(first, pose, angle, facing)
  local step = math.floor(facing * angle / (2 * math.pi) * rotated.ANGLES + 0.5) % rotated.ANGLES
  local flags = facing < 0 and gfx.FLIP_X or 0
  if step >= rotated.STORED then flags = flags ~ (gfx.FLIP_X | gfx.FLIP_Y) end
  return first + pose * rotated.STORED + step % rotated.STORED, flags
end

return rotated
