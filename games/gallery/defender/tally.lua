-- The score. A streak of kills without a hit multiplies it.
local tally = { KILLS_PER_STEP = 15, MOST_MULTIPLIER = 4 }

function tally.reset()
  tally.score, tally.streak, tally.kills, tally.hits, tally.bosses = 0, 0, 0, 0, 0
end

function tally.multiplier()
  return math.min(tally.MOST_MULTIPLIER, 1 + tally.streak // tally.KILLS_PER_STEP)
end

-- Gives the points as they were scored.
function tally.award(points)
  points = points * tally.multiplier()
  tally.score = tally.score + points
  return points
end

function tally.count_kill()
  local before = tally.multiplier()
  tally.kills, tally.streak = tally.kills + 1, tally.streak + 1
  if tally.multiplier() > before then snd.play("bonus") end
end

function tally.count_hit()
  tally.score, tally.streak, tally.hits = math.max(0, tally.score - 1), 0, tally.hits + 1
end

return tally
