-- One coroutine for each actor, and drawing sorted by depth.
local actors = {}

local function glide(actor, x, y, frames)
  local dx, dy = (x - actor.x) / frames, (y - actor.y) / frames
  for _ = 1, frames do
    actor.x, actor.y = actor.x + dx, actor.y + dy
    coroutine.yield()
  end
end

for i = 1, 100 do
  local actor = { x = 0, y = i }
  actor.script = coroutine.wrap(function()
    while true do glide(actor, math.random(640), math.random(480), math.random(20, 60)) end
  end)
  actors[i] = actor
end

function _update()
  for _, actor in ipairs(actors) do actor.script() end
end

function _draw()
  local order = table.move(actors, 1, #actors, 1, {})
  table.sort(order, function(a, b) return a.y < b.y end)
  for _, actor in ipairs(order) do sprite(3, actor.x, actor.y) end
end
