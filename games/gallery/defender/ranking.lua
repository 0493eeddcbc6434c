-- The score table of the attract mode. It lasts until the console is restarted.
local font = require("font")
local hud = require("hud")
local scenery = require("scenery")
local scenes = require("scenes")

local ranking = { FRAMES = 480 }

ranking.entries = {
  { name = "SUN", score = 4000 }, { name = "SKY", score = 3000 }, { name = "SEA", score = 2000 },
  { name = "BAY", score = 1200 }, { name = "KOI", score = 600 }, { name = "OWL", score = 0 },
}
local newest

-- nil if the score is too low for the table.
function ranking.place_for(score)
  for place, entry in ipairs(ranking.entries) do
    if score > entry.score then return place end
  end
end

function ranking.add(name, score)
  local place = ranking.place_for(score)
  table.insert(ranking.entries, place, { name = name, score = score })
  table.remove(ranking.entries)
  return place
end

function ranking.enter(place) newest = place end

function ranking.update(age)
  if scenes.confirmed() or age >= ranking.FRAMES then scenes.go("title") end
end

function ranking.draw(age)
  scenery.draw()
  hud.draw_panel(120, 64, 400, 352)
  font.centre(88, "NIGHT WATCH", "gold")
  for place, entry in ipairs(ranking.entries) do
    local line = ("%d  %s %5d"):format(place, entry.name, entry.score)
    local variant = place == newest and (age % 24 < 12 and "gold" or "red") or nil
    font.draw(176, 104 + 40 * place, line:sub(1, math.max(0, age - 6 * place)), variant)
  end
  font.caption(24, "Press Space")
end

return ranking
