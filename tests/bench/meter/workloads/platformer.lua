-- Classes, methods and collisions with a tile map.
local map = {}
for y = 1, 30 do
  map[y] = {}
  for x = 1, 40 do map[y][x] = x == 1 or x == 40 or y == 1 or y == 30 or (y % 5 == 0 and x % 7 < 3) end
end

local Body = {}
Body.__index = Body
local Walker = setmetatable({}, Body)
Walker.__index = Walker

function Body:blocked(dx, dy)
  return map[math.floor((self.y + dy) / 16) + 1][math.floor((self.x + dx) / 16) + 1]
end

function Body:move()
  self.dy = math.min(self.dy + 0.3, 6)
  if self:blocked(self.dx, 0) then self.dx = -self.dx else self.x = self.x + self.dx end
  self.grounded = self:blocked(0, self.dy)
  if self.grounded then self.dy = 0 else self.y = self.y + self.dy end
end

function Walker:update()
  self:move()
  if self.grounded and math.random(30) == 1 then self.dy = -6 end
end

walkers = {}
for i = 1, 200 do walkers[i] = setmetatable({ x = 20 + i * 3, y = 24, dx = 1, dy = 0 }, Walker) end

function _update()
  for _, w in ipairs(walkers) do w:update() end
end

function _draw()
  for _, w in ipairs(walkers) do sprite(2, w.x, w.y) end
end
