-- Folds any value into one number, so that the score depends on all that the game has read.
local total = 0

local function fold(...)
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    if type(value) == "table" then
      local keys = {}
      for key in pairs(value) do keys[#keys + 1] = key end
      table.sort(keys, function(a, b) return tostring(a) < tostring(b) end)
      for _, key in ipairs(keys) do fold(key, value[key]) end
    else
      for _, byte in ipairs({ tostring(value):byte(1, -1) }) do total = total * 1099511628211 ~ byte end
    end
  end
  return total
end

return fold
