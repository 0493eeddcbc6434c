-- Particles, and one pop-up. There are never more than MOST, which bounds what they can add to a line.
local art = require("art")

local effects = { MOST = 10 }

local LIFE_FRAMES = { [art.puff] = 15, [art.heart] = 44, [art.spark] = 26 }
local POP_UP_FRAMES = 50
local particles, pop_up = {}, nil

function effects.clear()
  particles, pop_up = {}, nil
end

function effects.pop_up(words, x, y)
  pop_up = { words = words, x = x - 8 * #words, y = y, age = 0 }
end

function effects.burst(sprite, x, y, count)
  for i = 1, count do
    if #particles == effects.MOST then table.remove(particles, 1) end
    local angle = math.pi * (i - 0.5) / count
    local vx, vy = 2.4 * math.cos(angle), sprite == art.puff and -0.3 or -3 * math.sin(angle)
    table.insert(particles, { sprite = sprite, x = x - 5, y = y - 5, vx = vx, vy = vy, age = 0 })
  end
end

function effects.update()
  if pop_up then pop_up.age = pop_up.age + 1 end
  for i = #particles, 1, -1 do
    local p = particles[i]
    p.x, p.y, p.vx, p.vy, p.age = p.x + p.vx, p.y + p.vy, p.vx * 0.94, p.vy * 0.94, p.age + 1
    if p.age == LIFE_FRAMES[p.sprite] then table.remove(particles, i) end
  end
end

function effects.draw()
  for _, p in ipairs(particles) do
    gfx.sprite(p.sprite == art.puff and art.puff + p.age // 5 or p.sprite, p.x, p.y)
  end
  if pop_up and pop_up.age < POP_UP_FRAMES then
    local y = math.max(0, pop_up.y - math.min(pop_up.age, 16))
    text.draw(pop_up.x + 2, y + 2, pop_up.words, 0x33203f, 2)
    text.draw(pop_up.x, y, pop_up.words, 0xffd84e, 2)
  end
end

return effects
