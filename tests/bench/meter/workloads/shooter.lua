-- Sets keyed by object, and every bullet against every enemy.
local enemies, bullets = {}, {}

local function overlap(a, b)
  return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
end

local function spawn(set, y, dy) set[{ x = math.random(640), y = y, w = 8, h = 8, dy = dy }] = true end

local function advance(set)
  for e in pairs(set) do
    e.y = e.y + e.dy
    if e.y < 0 or e.y > 480 then set[e] = nil end
  end
end

function _update()
  spawn(enemies, 0, 12)
  spawn(bullets, 480, -10)
  advance(enemies)
  advance(bullets)
  for b in pairs(bullets) do
    for e in pairs(enemies) do
      if overlap(b, e) then bullets[b], enemies[e] = nil, nil end
    end
  end
end

function _draw()
  for e in pairs(enemies) do sprite(1, e.x, e.y) end
  for b in pairs(bullets) do sprite(2, b.x, b.y) end
end
