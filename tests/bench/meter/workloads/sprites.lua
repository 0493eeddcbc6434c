-- Moves and draws 1,000 sprites.
local balls = {}
for i = 1, 1000 do
  balls[i] = { x = math.random() * 600, y = math.random() * 440, dx = math.random() * 4 - 2, dy = 1.5 }
end

function _update()
  for i = 1, #balls do
    local b = balls[i]
    b.x, b.y = b.x + b.dx, b.y + b.dy
    if b.x < 0 or b.x > 608 then b.dx = -b.dx end
    if b.y < 0 or b.y > 448 then b.dy = -b.dy end
  end
end

function _draw()
  for _, b in ipairs(balls) do sprite(1, b.x, b.y) end
end
