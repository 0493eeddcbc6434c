-- The order of battle: three waves and the boss, and round again, faster. The squadrons are
-- polylines in game-waves.map: open it in Tiled and drag their points. Each has a `wave`, a `frame`
-- within it, a `count`, a `spread` in pixels, and the first `round` in which it flies.
local boss = require("boss")
local enemies = require("enemies")
local font = require("font")
local spline = require("spline")

local waves = { BOSS = 4, round = 1, wave = 1 }

local BANNER_FRAMES, BONUS_ODDS = 90, 2
local GAP_FRAMES = { moth = 20, spinner = 18, jelly = 50, koi = 0 }
local FILES = { 0, -1, 1 } -- a squadron flies on, above and below its path
local HINTS = {
  "Arrows fly. Hold Space to fire.",
  "Down a whole squadron for a bonus. A golden fish gives triple shot.",
  "Every 15 kills without a hit raise your multiplier.",
  "Shoot the open eye. Its rays spin up before it fires!",
}

local plans = { [0] = {}, {}, {}, {}, {} } -- by wave; 0 is the bonus fish
for _, object in ipairs(bg.objects(bg.map("game/waves"))) do
  local points, given = {}, object.properties
  for i, point in ipairs(object.points) do points[i] = { x = object.x + point.x, y = object.y + point.y } end
  given.kind, given.path = object.class, spline.through(points)
  table.insert(plans[given.wave], given)
end

local squadrons, clock

local function muster(plan, frame)
  if waves.round < plan.round then return end
  squadrons[#squadrons + 1] = {
    kind = plan.kind, path = plan.path, count = plan.count, spread = plan.spread, round = waves.round,
    flipped = waves.round % 2 == 0, due = frame / (0.9 + 0.1 * waves.round), launched = 0, downed = 0,
  }
end

function waves.begin(round, wave)
  waves.round, waves.wave, squadrons, clock = round, wave, {}, -BANNER_FRAMES
  for _, plan in ipairs(plans[wave]) do muster(plan, plan.frame) end
  if wave == waves.BOSS then
    snd.play("alarm")
  elseif math.random(BONUS_ODDS) == 1 then
    muster(plans[0][1], math.random(100, 400))
  end
end

function waves.update()
  clock = clock + 1
  if clock == 0 and waves.wave == waves.BOSS then boss.appear(waves.round) end
  local waiting = clock < 0
  for i = 1, #squadrons do
    local squadron = squadrons[i]
    if squadron.launched < squadron.count then
      waiting = true
      if clock >= squadron.due and #enemies.all < enemies.MOST then
        enemies.launch(squadron, squadron.spread * FILES[squadron.launched % #FILES + 1])
        squadron.launched, squadron.due = squadron.launched + 1, clock + GAP_FRAMES[squadron.kind]
      end
    end
  end
  if waiting or #enemies.all > 0 or boss.state then return end
  waves.begin(waves.round + waves.wave // waves.BOSS, waves.wave % waves.BOSS + 1)
end

function waves.hint()
  if waves.round == 1 or waves.wave == waves.BOSS then return HINTS[waves.wave] end
  return "Round " .. waves.round .. ", wave " .. waves.wave
end

-- Sweeps in, lingers in the middle and sweeps out.
function waves.draw_banner()
  if clock >= 0 then return end
  local away = -1 - 2 * clock / BANNER_FRAMES
  local is_boss = waves.wave == waves.BOSS
  local words = is_boss and "THE ECLIPSE" or "WAVE " .. waves.round .. "-" .. waves.wave
  font.draw(320 - #words * font.WIDTH / 2 + 480 * away ^ 7, 150, words, is_boss and "red" or "gold")
end

return waves
