-- Runs one scene at a time, and changes scene behind a full fade, where a slow frame cannot be seen.
local play = require("play")
local porch = require("porch")

local scenes = { run = {}, fade = 0 }

local BY_NAME = { title = porch.title, play = play, ending = porch.ending }
local FADE_FRAMES, FADE_COLOUR = 14, 0x33203f
local scene, coming, tune

function scenes.enter(name)
  scenes.name, scene = name, BY_NAME[name]
  scene.enter(scenes.run)
  if scene.music() ~= tune then
    tune = scene.music()
    snd.music(tune)
  end
end

function scenes.start()
  scenes.enter("title")
end

function scenes.update()
  if coming then
    scenes.fade = scenes.fade + 1
    if scenes.fade == FADE_FRAMES then
      scenes.enter(coming)
      coming = nil
    end
  else
    scenes.fade = math.max(0, scenes.fade - 1)
    coming = scene.update()
  end
  gfx.fade(scenes.fade / FADE_FRAMES, FADE_COLOUR)
end

function scenes.draw()
  scene.draw()
end

return scenes
