-- Arithmetic on 0xRRGGBB colours.
local colour = {}

-- Red and blue lie far enough apart to share one multiplication.
function colour.mix(from, to, amount)
  local part = math.floor(amount * 256)
  local red_and_blue = (from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part
  local green = (from & 0x00ff00) * (256 - part) + (to & 0x00ff00) * part
  return (red_and_blue >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00)
end

-- The colour at `place`, from 0 to 1, on a gradient through the stops.
function colour.along(stops, place)
  local scaled = place * (#stops - 1)
  local stop = math.floor(scaled) + 1
  return colour.mix(stops[stop], stops[stop + 1] or 0, scaled % 1)
end

return colour
