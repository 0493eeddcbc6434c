-- Formats, splits and wraps text.
local story = ("The keeper climbs the stair, and counts the ships below. "):rep(8)
local lines, tick = {}, 0

function _update()
  tick = tick + 1
  lines = {}
  local line = ""
  for word in story:gmatch("%S+") do
    if #line + #word > 38 then lines[#lines + 1], line = line, "" end
    line = line .. word .. " "
  end
  for i = 1, 20 do lines[#lines + 1] = ("%2d. %-8s %06d"):format(i, "PLAYER" .. i, tick * i) end
end

function _draw()
  for row, line in ipairs(lines) do
    for column = 1, #line do sprite(line:byte(column), column * 8, row * 16) end
  end
end
