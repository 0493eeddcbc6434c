local fold = require("fold")

local SPRITES = {
  "game/bits1", "game/bits2", "game/bits4", "game/bits8", "game/laced1", "game/laced8", "game/part", "game/same",
  "game/run", "game/two words", "game/hash", "game/hash.on", "game/hash.back", "game/hash.bounce",
  "game/hash.rebound", "game/array", "game-raw/dot",
}
local VARIANTS = { "alpha", "short", "gimp", "rgba", "hex", "hash", "riff", "act" }
local MAPS = {
  "game/commas", "game/small", "game/semicolons", "game/tabs", "game/gaps", "game-raw/own", "game/list",
  "game/base64", "game/large", "game/layers.ground", "game/layers.hidden", "game/places",
}
local EFFECTS = { "pcm8", "pcm16", "pcm24", "pcm32", "float32", "float64", "alaw", "mulaw" }
local SONGS = { "mk", "mk100", "flt4", "chn4" }

for _, name in ipairs(SPRITES) do
  local id, frames = gfx.id(name)
  gfx.preload(id, frames)
  fold(id, frames, gfx.size(id))
  for ticks = 0, 60, 3 do fold(gfx.frame(id, ticks)) end
end
for index = 0, 15 do
  fold(gfx.swatch("game", index), gfx.swatch("game-raw", index))
  for _, variant in ipairs(VARIANTS) do fold(gfx.swatch("game", index, variant)) end
end
for _, name in ipairs(MAPS) do
  local map = bg.map(name)
  local width, height, tile_size = bg.size(map)
  fold(map, width, height, tile_size, bg.objects(map))
  for cell = 0, width * height - 1 do fold(bg.get(map, cell % width, cell // width)) end
end

function _update()
  local frame = sys.frame()
  snd.play(EFFECTS[frame % #EFFECTS + 1])
  if frame % 10 == 0 then snd.music(SONGS[frame // 10 % #SONGS + 1]) end
  sys.score(fold(pad.get()))
end

function _draw()
  for index, name in ipairs(MAPS) do bg.show(bg.map(name), sys.frame(), 2 * sys.frame(), 48 + 32 * index) end
  for index, name in ipairs(SPRITES) do gfx.sprite(gfx.frame(gfx.id(name), sys.frame()), 30 * index, 8) end
  for index, variant in ipairs(VARIANTS) do gfx.sprite(gfx.id("game/bits8"), 30 * index, 40, 0, variant) end
end
