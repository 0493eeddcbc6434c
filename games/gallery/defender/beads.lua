-- A ring of beads that tumbles round the logo. Seen edge-on, all of them share the logo's lines:
-- that is the busiest moment of the game, and COUNT is tuned to bring it just under the budget.
local sprites = require("sprites")

local beads = {}

local COUNT, RADIUS, SIZES = 32, 296, 6
local STEP = 2 * math.pi / COUNT

-- Draws the "far" or the "near" half, from back to front. `opened` grows the ring from 0 to 1.
function beads.draw(age, middle, opened, half)
  local radius = RADIUS * opened
  local tumble = math.cos(age / 80)
  -- The ring lingers wide open, and hurries past the logo so as not to hide it.
  local tilt, roll = 165 * opened * tumble / math.sqrt(0.12 + tumble * tumble), 0.25 * math.sin(age / 40)
  local turned = age / 60 % STEP
  local first = half == "far" and 0 or COUNT // 4
  for pair = first, first + COUNT // 4 - 1 do
    for side = -1, 1, 2 do
      local angle = turned + side * (pair + 0.5) * STEP - STEP / 2
      local x, depth = radius * math.sin(angle), -math.cos(angle)
      local size = (depth + 1) * (SIZES / 2 - 0.01) // 1
      gfx.sprite(sprites.bead + size, 304 + x, middle - 16 + depth * tilt + x * roll)
    end
  end
end

return beads
