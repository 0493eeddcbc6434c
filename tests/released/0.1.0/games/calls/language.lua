-- The parts of Lua that the console defines for itself.
local fold = require("fold")

return function(seed)
  local mixed = { z = 1, [2] = "b", a = 1, [1] = "a", [2.5] = true }
  mixed.z, mixed[seed + 9] = nil, seed
  mixed.z = 2
  for key in pairs(mixed) do fold(key) end
  fold(#{ 1, nil, 3 }, #{ [1] = 1, [3] = 3 }, next({}), collectgarbage("count"), 0 / 0, "a" < "B")

  local ties = {}
  for index = 1, 12 do ties[index] = { index, rank = math.random(3) } end
  table.sort(ties, function(a, b) return a.rank < b.rank end)
  for _, tie in ipairs(ties) do fold(tie[1]) end

  local x = seed + math.random()
  fold(math.sin(x), math.cos(x), math.tan(x), math.atan(x, 2), math.exp(x / 99), math.log(x + 1), x ^ 1.7, x % 0.3)
  fold(string.format("%5.2f %g %a %q %x", x, x, x, "é\n", seed), ("%d"):rep(2, "-"), string.pack("<i4d", seed, x))
  fold(("one two"):gsub("%w+", string.upper), utf8.char(233, 0x20AC), tonumber("0x1p4"), table.concat({ 1, 2.0 }, ","))

  local counter = coroutine.wrap(function() for step = 1, 2 do coroutine.yield(step * seed) end end)
  fold(counter(), counter(), pcall(error, { code = seed }))
  fold(setmetatable({}, { __index = function(_, key) return key .. seed end }).field)
end
