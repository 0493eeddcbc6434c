-- This one fails on purpose. Lua gets 80,000 instructions a video frame. A frame that needs more
-- takes two video frames, or three: the console slows down, and never skips.
gfx.bundle()
local ball = gfx.id("game/ball")
gfx.preload(ball)
gfx.backdrop(0x1b1b33)

local SIZE, MOST = 24, 250
local balls = {}
for i = 1, MOST do
  balls[i] = {
    x = math.random(0, 640 - SIZE), y = math.random(64, 480 - SIZE),
    dx = math.random() * 4 - 2, dy = math.random() * 4 - 2,
  }
end
local count = 120

-- Every ball against every other: twice the balls is four times the work.
-- The cure is a grid, so that a ball meets only its neighbours.
local function collide()
  for i = 1, count do
    for j = i + 1, count do
      local a, b = balls[i], balls[j]
      local x, y = b.x - a.x, b.y - a.y
      if x * x + y * y < SIZE * SIZE and x * (b.dx - a.dx) + y * (b.dy - a.dy) < 0 then
        a.dx, a.dy, b.dx, b.dy = b.dx, b.dy, a.dx, a.dy
      end
    end
  end
end

function _update()
  if pad.pressed() & pad.UP ~= 0 then count = math.min(MOST, count + 20) end
  if pad.pressed() & pad.DOWN ~= 0 then count = math.max(20, count - 20) end
  collide()
  for i = 1, count do
    local b = balls[i]
    if b.x + b.dx < 0 or b.x + b.dx > 640 - SIZE then b.dx = -b.dx end
    if b.y + b.dy < 64 or b.y + b.dy > 480 - SIZE then b.dy = -b.dy end
    b.x, b.y = b.x + b.dx, b.y + b.dy
  end
end

function _draw()
  for i = 1, count do gfx.sprite(ball, balls[i].x, balls[i].y) end
  text.print(2, 1, ("SLOWDOWN: %d balls, %d pairs to test"):format(count, count * (count - 1) // 2), 0xffe08a)
  text.print(2, 2, "Up adds balls, Down removes them. Watch the Lua budget.")
end
