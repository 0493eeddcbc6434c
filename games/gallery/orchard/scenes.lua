-- The title, play, the end of a level and the ending, and the fade from one to the next.
local art = require("art")
local effects = require("effects")
local hero = require("hero")
local hud = require("hud")
local level = require("level")
local scenery = require("scenery")
local terrain = require("terrain")
local world = require("world")

local scenes = { name = "title", age = 0, fade = 0 }

local FADE_FRAMES = 20
local PAR_SECONDS, POINTS_PER_SECOND, POINTS_PER_HEART, FAINT_PENALTY = 100, 10, 100, 300
local LOGO_LINE, LOGO_H, LOGO_MAP_Y = 96, 128, 160
local title, play, cleared, ending = {}, {}, {}, {}
local SCENES = { title = title, play = play, cleared = cleared, ending = ending }
local when_dark, bonus
local best, first_stage = 0, 1

local function show(name) scenes.name, scenes.age = name, 0 end
local function confirmed() return pad.pressed() & (pad.A | pad.START) ~= 0 end

function scenes.start_stage(number)
  world.stage, hero.hearts = number, hero.MOST_HEARTS
  level.load(level.STAGES[number])
  snd.music(level.STAGES[number].music, 0.7)
  show("play")
end

local function start_run()
  world.score, world.cherries, hero.costume = 0, 0, "pip"
  world.add_score(0)
  scenes.start_stage(first_stage)
end

local function show_porch(name, time)
  hero.costume = "pip"
  level.load({ map = "game/porch", time = time })
  snd.music("title", 0.8)
  show(name)
end

function scenes.start() show_porch("title", "day") end

function title.update()
  level.idle()
  if pad.pressed() & pad.SELECT ~= 0 then
    first_stage = first_stage % #level.STAGES + 1
    snd.play("cherry")
  elseif confirmed() then
    snd.play("lantern")
    when_dark = start_run
  end
end

function title.draw()
  level.draw()
  local bob = 3 * math.sin(scenes.age / 24)
  bg.show(scenery.BANDS, 0, LOGO_MAP_Y - LOGO_LINE + bob, LOGO_LINE + 4)
  bg.show(terrain.map, 0, 0, LOGO_LINE + LOGO_H - 4)
  hud.centre(3, first_stage == 1 and "King Grub has the Golden Apple!" or level.STAGES[first_stage].title, hud.CREAM, 2)
  if scenes.age % 60 < 45 then hud.centre(406, "Press A or START", hud.GOLD, 2) end
  text.print(5, 28, "Arrows: run   A (Space, Z): jump   B (X): throw   SELECT (Shift): level", hud.CREAM)
  if best > 0 then text.print(68, 26, ("Best %d"):format(best), hud.GOLD) end
end

local function come_back()
  if hero.hearts <= 0 then
    hero.hearts = hero.MOST_HEARTS
    world.add_score(-FAINT_PENALTY)
  end
  level.return_to_checkpoint()
  hero.safe = 90
end

function play.update()
  level.update()
  if world.cleared then
    bonus = math.max(0, PAR_SECONDS - world.clock // 60) * POINTS_PER_SECOND + hero.hearts * POINTS_PER_HEART
    world.add_score(bonus)
    snd.music("fanfare", 0.8, false)
    show("cleared")
  elseif hero.lost and hero.reeling <= 0 then
    when_dark = come_back
  end
end

function play.draw()
  local camera = level.draw()
  if scenes.fade == 0 then level.draw_sign(camera) end
  hud.draw()
end

local function next_stage()
  if world.stage < #level.STAGES then return scenes.start_stage(world.stage + 1) end
  best = math.max(best, world.score)
  sys.score(world.score, true)
  show_porch("ending", "day")
  world.cleared, first_stage = true, 1
end

local function confetti()
  if scenes.age % 20 == 0 then effects.burst("star", hero.x + math.random(-90, 90), hero.y - 90, 5, 3) end
end

function cleared.update()
  level.update()
  confetti()
  if scenes.age == 170 then when_dark = next_stage end
end

function cleared.draw()
  hud.headline(level.draw(), ("Time and hearts: +%d"):format(bonus))
  hud.draw()
end

function ending.update()
  level.idle()
  confetti()
  if scenes.age > 120 and confirmed() then when_dark = scenes.start end
end

function ending.draw()
  hud.headline(level.draw(), "The Golden Apple is home!")
  art.draw("prize", 0, hero.x, hero.y - 54 + 4 * math.sin(scenes.age / 15))
  hud.centre(3, "THE END", hud.CREAM, 2)
  hud.centre(124, ("Score %d"):format(world.score), hud.INK, 3)
  hud.centre(176, ("%d cherries"):format(world.cherries), hud.INK, 2)
  if scenes.age > 120 then hud.centre(424, "Press A to play again", hud.GOLD, 2) end
end

-- The game stands still while it fades out, and whatever comes next is loaded in the dark.
function scenes.update()
  if when_dark then
    scenes.fade = scenes.fade + 1
    if scenes.fade >= FADE_FRAMES then
      when_dark()
      when_dark = nil
    end
  else
    scenes.fade, scenes.age = math.max(0, scenes.fade - 1), scenes.age + 1
    SCENES[scenes.name].update()
  end
  gfx.fade(scenes.fade / FADE_FRAMES)
  scenery.update(sys.frame())
end

function scenes.draw()
  SCENES[scenes.name].draw()
end

return scenes
