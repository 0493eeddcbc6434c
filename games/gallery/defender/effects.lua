-- Blasts, sparks, points and shake. Each list is short, and its oldest item gives way to a new one.
local sprites = require("sprites")

local effects = { MOST_BLASTS = 4, MOST_SPARKS = 16, MOST_POP_UPS = 2 }

local BLAST_FRAMES, SPARK_FRAMES, POP_UP_FRAMES = 24, 27, 40
local blasts, sparks, pop_ups, now, still_at

function effects.reset() blasts, sparks, pop_ups, now, still_at = {}, {}, {}, 0, 0 end

local function add(items, most, item)
  if #items == most then table.remove(items, 1) end
  item.born = now
  items[#items + 1] = item
end

local function expire(items, frames)
  while items[1] and now - items[1].born >= frames do table.remove(items, 1) end
end

function effects.scatter(x, y, colour, count)
  for _ = 1, count do
    local angle, speed = math.random() * 2 * math.pi, 2.5 + 3 * math.random()
    local vx, vy = speed * math.cos(angle), speed * math.sin(angle)
    add(sparks, effects.MOST_SPARKS, { x = x, y = y, vx = vx, vy = vy, colour = colour })
  end
end

function effects.explode(x, y, spark_colour)
  add(blasts, effects.MOST_BLASTS, { x = x - 32, y = y - 32 })
  effects.scatter(x, y, spark_colour, 8)
end

function effects.pop_up(x, y, words, colour)
  local left = math.min(x - 8 * #words, 636 - 16 * #words)
  add(pop_ups, effects.MOST_POP_UPS, { x = left, y = y - 44, words = words, colour = colour })
end

function effects.shake(frames) still_at = math.max(still_at, now + frames) end

function effects.shake_offset()
  return math.min(6, math.max(0, still_at - now) // 2) * (now % 4 < 2 and 1 or -1)
end

-- An effect is a function of its age, so there is nothing to move.
function effects.update()
  now = now + 1
  expire(blasts, BLAST_FRAMES)
  expire(sparks, SPARK_FRAMES)
  expire(pop_ups, POP_UP_FRAMES)
end

function effects.draw()
  for _, blast in ipairs(blasts) do
    local age = now - blast.born
    gfx.sprite(sprites.blast + age // 3, blast.x - age / 2, blast.y)
  end
  for _, spark in ipairs(sparks) do
    local age = now - spark.born
    local size = 4 - age // 9
    gfx.rect(spark.x + spark.vx * age, spark.y + (spark.vy + age / 20) * age, size, size, spark.colour)
  end
  for _, pop_up in ipairs(pop_ups) do
    text.draw(pop_up.x, pop_up.y - (now - pop_up.born) * 0.7, pop_up.words, pop_up.colour, 2)
  end
end

return effects
