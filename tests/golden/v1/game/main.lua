-- Folds all that Lua could see differently from one engine or release to the next into its score.
gfx.bundle()
local robot, frames = gfx.id("game/robot")
local land = bg.map("game/land")

local digest = 0
local function fold(value)
  local bytes = math.type(value) == "float" and string.pack("<d", value) or tostring(value)
  for i = 1, #bytes do digest = (digest * 31 + bytes:byte(i)) % 1000000007 end
end

local things, keyed, holes = {}, {}, {}
local counter = coroutine.wrap(function()
  for i = 1, math.huge do
    local _ <close> = setmetatable({}, { __close = function() fold(i) end })
    coroutine.yield(i)
  end
end)

local function tables(buttons)
  local keys = { {}, function() end, "k" .. math.random(40), math.random(-40, 40), math.random(40) / 8, true }
  keyed[keys[math.random(#keys)]] = buttons
  local visited = 0
  for key, value in pairs(keyed) do
    visited = visited + 1
    fold(value + visited)
    if math.random(24) == 1 then keyed[key] = nil end
  end
  holes[math.random(24)] = math.random(3) > 1 and buttons or nil
  fold(#holes)
  fold(keys[1])
  fold(("%p"):format(keys[2]))
end

local function numbers(buttons)
  local x = (sys.frame() + buttons) / 7
  for _, f in ipairs({ math.sin, math.cos, math.tan, math.atan, math.sqrt, math.log }) do fold(f(x)) end
  fold(math.exp(x % 9) + x ^ 1.7 + math.asin(x % 1))
  fold(0 / 0)
  fold(-math.sqrt(-1 - x))
  fold(("%.17g %a %s"):format(x, x, 0 / 0))
end

function _update()
  local buttons = pad.get(1) * 3 + pad.pressed(2) + counter()
  tables(buttons)
  numbers(buttons)
  if pad.pressed() & pad.A ~= 0 then
    things[#things % 40 + 1] = { x = math.random() * 600, y = math.random(4) * 90, born = sys.frame() }
    bg.set(land, math.random(0, 19), math.random(0, 14), math.random(0, 7), math.random(0, 3))
  end
  table.sort(things, function(a, b) return a.y < b.y end)
  for _, thing in ipairs(things) do
    thing.x = thing.x + math.sin(thing.born + sys.frame() / 20)
    fold(thing.born)
  end
  gfx.fade(digest % 100 / 400, 0x2040ff)
  sys.score(digest)
end

function _draw()
  bg.show(land, digest % 960, 0)
  for i, thing in ipairs(things) do gfx.sprite(robot + i % frames, thing.x, thing.y, i % 4) end
  text.print(1, 1, "empreinte numérotée " .. digest)
end
