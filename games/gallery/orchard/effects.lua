-- Particles, floating scores and screen shake. The first two have a fixed number of slots, and the
-- oldest gives way, which bounds what they can cost on one line.
local art = require("art")
local world = require("world")

local effects = { shake = 0 }

local PARTICLES, PARTICLE_FRAMES = 16, 24
local LABELS, LABEL_FRAMES = 2, 40
local WEIGHT = { dust = -0.03, star = 0.1, drop = 0.3, leaf = 0.12 }
local particles, labels = {}, {}

local function add(list, slots, item)
  if #list == slots then table.remove(list, 1) end
  list[#list + 1] = item
end

function effects.clear()
  particles, labels, effects.shake = {}, {}, 0
end

-- Throws `count` particles upward in a fan.
function effects.burst(name, x, y, count, speed)
  for i = 1, count do
    local angle = math.pi * (i - math.random()) / count
    local vx, vy = speed * math.cos(angle), -speed * math.sin(angle)
    if name == "dust" then vy = vy / 3 end
    add(particles, PARTICLES, { name = name, x = x, y = y, vx = vx, vy = vy, age = 0 })
  end
end

function effects.reward(points, x, y)
  world.add_score(points)
  add(labels, LABELS, { text = tostring(points), x = x, y = y, age = 0 })
end

function effects.update()
  if effects.shake > 0 then effects.shake = effects.shake - 1 end
  for i = 1, #particles do
    local p = particles[i]
    p.x, p.y, p.vy, p.age = p.x + p.vx, p.y + p.vy, p.vy + WEIGHT[p.name], p.age + 1
  end
  for i = 1, #labels do labels[i].age = labels[i].age + 1 end
  while particles[1] and particles[1].age >= PARTICLE_FRAMES do table.remove(particles, 1) end
  while labels[1] and labels[1].age >= LABEL_FRAMES do table.remove(labels, 1) end
end

function effects.draw(camera)
  for i = 1, #particles do
    local p = particles[i]
    art.draw(p.name, p.age * 3 // PARTICLE_FRAMES, p.x - camera, p.y + 6)
  end
  for i = 1, #labels do
    local label = labels[i]
    local x, y = label.x - camera - 8 * #label.text, label.y - 40 - label.age
    text.draw(x + 2, y + 2, label.text, 0x2a1a2c, 2)
    text.draw(x, y, label.text, 0xffd548, 2)
  end
end

return effects
