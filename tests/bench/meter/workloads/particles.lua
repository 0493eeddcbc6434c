-- Short-lived tables, and a little trigonometry.
local sparks = {}

function _update()
  for _ = 1, 25 do
    local angle = math.random() * 2 * math.pi
    table.insert(sparks, { x = 320, y = 240, dx = math.cos(angle), dy = math.sin(angle), life = 24 })
  end
  for i = #sparks, 1, -1 do
    local s = sparks[i]
    s.life, s.dy = s.life - 1, s.dy + 0.1
    s.x, s.y = s.x + s.dx, s.y + s.dy
    if s.life == 0 then
      sparks[i] = sparks[#sparks]
      sparks[#sparks] = nil
    end
  end
end

function _draw()
  for _, s in ipairs(sparks) do sprite(s.life // 6, s.x, s.y) end
end
