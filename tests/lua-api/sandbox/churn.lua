-- The body of a random program: the test adds statements, which use these names.
-- Every table has a twin, a plain list of pairs, and must always agree with it.
random = math.random
tables, twins, kept = {}, {}, {}
for i = 1, 4 do tables[i], twins[i] = {}, {} end

local makers = {
  function() return random(40) end,
  function() return random(40) + 0.0 end,
  function() return random(-9, 9) << random(0, 60) end,
  function() return random(20) / 8 end,
  function() return "k" .. random(30) end,
  function() return ("long"):rep(11) .. random(6) end,
  function() return random(2) == 1 end,
  function() return {} end,
  function() local n = random(9) return function() return n end end,
  function() return coroutine.create(print) end,
  function() return ({ print, next, math.floor })[random(3)] end,
  function() return kept[random(8)] or 0 end,
}

function any()
  local value = makers[random(#makers)]()
  if random(4) == 1 then kept[random(8)] = value end
  return value
end

function set(n, key, value)
  tables[n][key] = value
  local twin = twins[n]
  for i = #twin, 1, -1 do
    if twin[i][1] == key then table.remove(twin, i) end
  end
  if value ~= nil then twin[#twin + 1] = { key, value } end
end

function show(n)
  local t, parts, sequence = tables[n], {}, 0
  for _, pair in ipairs(twins[n]) do assert(t[pair[1]] == pair[2]) end
  while t[sequence + 1] ~= nil do sequence = sequence + 1 end
  for k, v in pairs(t) do
    parts[#parts + 1] = tostring(k) .. "=" .. tostring(v)
    assert(#parts > sequence or k == #parts)
  end
  assert(#parts == #twins[n] and t[#t + 1] == nil and (#t == 0 or t[#t] ~= nil))
  print(#t, table.concat(parts, " "))
end

function dive(depth, ...)
  if depth > 0 then return 1 + dive(depth - 1, {}, ...) end
  if coroutine.isyieldable() then coroutine.yield(select("#", ...)) end
  return 0
end

diver = coroutine.wrap(function()
  while true do dive(random(30)) end
end)
