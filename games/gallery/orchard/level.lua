-- One level: its objects, the camera, and the order in which a frame happens.
local actors = require("actors")
local effects = require("effects")
local hero = require("hero")
local hud = require("hud")
local pickups = require("pickups")
local scenery = require("scenery")
local terrain = require("terrain")
local world = require("world")

local level = {}

level.STAGES = {
  { map = "game/meadow", title = "1. Windfall Meadow", time = "day", music = "meadow" },
  { map = "game/pond", title = "2. The Mill Pond", time = "day", music = "meadow" },
  { map = "game/garden", title = "3. The Gnomes' Garden", time = "dusk", music = "evening" },
  { map = "game/moonlight", title = "4. Moonlit Rows", time = "night", music = "evening" },
  { map = "game/lair", title = "5. King Grub", time = "night", music = "grub" },
}

local LOOK_AHEAD_PX, TITLE_FRAMES = 60, 100
local signs

local function move_camera(share)
  local target = math.max(0, math.min(terrain.width - 640, hero.x - 320 + LOOK_AHEAD_PX + hero.vx * 8))
  world.camera = world.camera + (target - world.camera) * share
end

function level.return_to_checkpoint()
  hero.place(world.checkpoint.x, world.checkpoint.y)
  actors.send_home()
  effects.clear()
  move_camera(1)
  actors.update()
end

function level.load(stage)
  terrain.load(stage.map)
  scenery.set_time(stage.time)
  pickups.clear()
  world.actors, world.boss, world.cleared, world.clock, signs = {}, nil, false, 0, {}
  for _, object in ipairs(bg.objects(terrain.map)) do
    if object.class == "start" then
      world.checkpoint = object
    elseif object.class == "sign" then
      signs[#signs + 1] = object
    else
      actors.spawn(object)
    end
  end
  level.return_to_checkpoint()
end

function level.update()
  world.clock = world.clock + 1
  actors.update()
  hero.update(pad.get(), pad.pressed())
  actors.collide()
  pickups.update(hero)
  effects.update()
  move_camera(0.12)
end

-- Behind the title and the ending the creatures go about, and Pip only watches.
function level.idle()
  world.clock = world.clock + 1
  actors.update()
  effects.update()
end

-- Gives the camera, with any shake, for what is drawn over the level.
function level.draw()
  local shake = effects.shake > 0 and effects.shake % 4 // 2 * 6 - 3 or 0
  local camera = (world.camera + 0.5) // 1 + shake
  scenery.draw(terrain.map, camera)
  actors.draw(camera)
  hero.draw(camera)
  effects.draw(camera)
  return camera
end

-- A sign is a rectangle of the map, and is read from anywhere in it.
function level.draw_sign(camera)
  if world.clock < TITLE_FRAMES then return hud.headline(camera, level.STAGES[world.stage].title) end
  for _, sign in ipairs(signs) do
    if hero.x >= sign.x and hero.x < sign.x + sign.w then
      return hud.note(camera, sign.properties.first, sign.properties.second)
    end
  end
end

return level
