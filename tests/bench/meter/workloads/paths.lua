-- A breadth-first search of a maze: integer arithmetic and sparse keys.
local W, H = 32, 24
local walls, distance = {}, {}
for cell = 0, W * H - 1 do
  local x, y = cell % W, cell // W
  walls[cell] = x == 0 or y == 0 or x == W - 1 or y == H - 1 or (x % 4 == 0 and (x + y) % 6 > 1)
end
local steps = { 1, -1, W, -W }

function _update()
  local queue, head = { W + 1 }, 1
  distance = { [W + 1] = 0 }
  while queue[head] do
    local cell = queue[head]
    head = head + 1
    for i = 1, 4 do
      local neighbour = cell + steps[i]
      if not walls[neighbour] and not distance[neighbour] then
        distance[neighbour] = distance[cell] + 1
        queue[#queue + 1] = neighbour
      end
    end
  end
end

function _draw()
  for cell, far in pairs(distance) do sprite(far, cell % W * 16, cell // W * 16) end
end
