-- Gravity zones. A pull of length 1 is ordinary weight.
--
--   straight   a box that pulls at its `angle`: 0 is right, 90 is down
--   round      a disc that pulls toward its centre, more weakly near its rim
--   override   a straight zone that silences all others
--
-- Pulls add up where zones overlap, which rounds every corner for free. But up plus down is nothing, and
-- a body would hang there. So a half turn, either way, takes an override.
local shapes = require("shapes")

local gravity = {}

local RIM_PULL, RIM_DEPTH = 0.3, 80 -- so that between two planets the nearer one wins
local zones = {}

function gravity.clear() zones = {} end

function gravity.add(object)
  local zone = shapes.of(object)
  local angle = math.rad(object.properties.angle or 90)
  zone.class, zone.pull_x, zone.pull_y = object.class, math.cos(angle), math.sin(angle)
  shapes.add(zones, zone)
end

-- The pull at a point, and one of the zones that make it. Outside them all `last_zone`, if given, keeps
-- its hold, so that a high jump comes back to its planet.
function gravity.at(x, y, last_zone)
  local sum_x, sum_y, found = 0, 0, nil
  local near = shapes.near(zones, x, y)
  for i = 1, #near do
    local zone = near[i]
    local distance, out_x, out_y = shapes.distance(zone, x, y)
    if distance <= 0 then
      if zone.class == "override" then return zone.pull_x, zone.pull_y, zone end
      if zone.class == "round" then
        local strength = math.min(1, RIM_PULL - distance / RIM_DEPTH)
        sum_x, sum_y = sum_x - out_x * strength, sum_y - out_y * strength
      else
        sum_x, sum_y = sum_x + zone.pull_x, sum_y + zone.pull_y
      end
      found = zone
    end
  end
  if found or not last_zone then return sum_x, sum_y, found end
  if last_zone.class ~= "round" then return last_zone.pull_x, last_zone.pull_y, last_zone end
  local _, out_x, out_y = shapes.distance(last_zone, x, y)
  return -out_x, -out_y, last_zone
end

return gravity
