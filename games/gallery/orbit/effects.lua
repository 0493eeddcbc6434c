-- Sparks, puffs, points, and dust that falls with the real pull. Their numbers are fixed, which bounds a line's cost.
local art = require("art")
local camera = require("camera")
local gravity = require("gravity")

local effects = {}

local MOST_PARTICLES, PARTICLE_FRAMES, MOTES, MOTE_FRAMES, POINTS_FRAMES = 16, 24, 8, 48, 40
local particles, motes, turn, points = {}, {}, 0, nil

function effects.clear() particles, motes, points = {}, {}, nil end

function effects.show_points(amount, at) points = { words = tostring(amount), x = at.x, y = at.y - 50, age = 0 } end

function effects.burst(name, x, y, count, speed)
  for i = 1, count do
    local angle = 2 * math.pi * (i + math.random()) / count
    if #particles == MOST_PARTICLES then table.remove(particles, 1) end
    particles[#particles + 1] =
      { first = art[name], x = x, y = y, vx = speed * math.cos(angle), vy = speed * math.sin(angle), age = 0 }
  end
end

-- One mote a frame asks the way.
local function steer_a_mote()
  turn = turn % MOTES + 1
  local mote = motes[turn]
  if not mote or mote.age >= MOTE_FRAMES then
    mote = { x = camera.x + math.random(640), y = camera.y + math.random(480), age = math.random(0, 16) }
    motes[turn] = mote
  end
  mote.vx, mote.vy, mote.zone = gravity.at(mote.x, mote.y)
end

function effects.update()
  steer_a_mote()
  if points then points.age = points.age + 1 end
  for i = 1, MOTES do
    local mote = motes[i]
    if mote then mote.x, mote.y, mote.age = mote.x + 1.5 * mote.vx, mote.y + 1.5 * mote.vy, mote.age + 1 end
  end
  for i = 1, #particles do
    local p = particles[i]
    p.x, p.y, p.vx, p.vy, p.age = p.x + p.vx, p.y + p.vy, p.vx * 0.92, p.vy * 0.92, p.age + 1
  end
  while particles[1] and particles[1].age >= PARTICLE_FRAMES do table.remove(particles, 1) end
end

function effects.draw()
  for i = 1, MOTES do
    local mote = motes[i]
    if mote and mote.zone then gfx.sprite(art.mote, mote.x - camera.x, mote.y - camera.y) end
  end
  for i = 1, #particles do
    local p = particles[i]
    camera.sprite(p.first + p.age * 4 // PARTICLE_FRAMES, p.x, p.y)
  end
  if points and points.age < POINTS_FRAMES then
    local x, y = points.x - camera.x - 8 * #points.words, points.y - camera.y - points.age
    text.draw(x + 2, y + 2, points.words, 0x0b0820, 2)
    text.draw(x, y, points.words, 0xffe45c, 2)
  end
end

return effects
