local fold = require("fold")
local language = require("language")

gfx.bundle()
local walk, frames = gfx.id("game/walk")
local land = bg.map("game/land")
gfx.preload(walk, frames)
math.randomseed(7)
fold(gfx.size(walk))
fold(bg.size(land))
fold(bg.objects(land), gfx.swatch("game", 3), gfx.swatch("game", 3, "night"))
fold(gfx.FLIP_X, gfx.FLIP_Y, gfx.BEHIND, bg.FLIP_DIAGONAL)
fold(pad.LEFT, pad.RIGHT, pad.UP, pad.DOWN, pad.A, pad.B, pad.START, pad.SELECT)
print("started", frames)
snd.music("tune")

local x = 100

function _update()
  local frame = sys.frame()
  fold(pad.get(), pad.get(1), pad.get(2), pad.pressed(), pad.pressed(1), pad.pressed(2))
  if pad.get(1) & pad.RIGHT ~= 0 then x = x + 1.5 end
  if pad.get(2) & pad.LEFT ~= 0 then x = x - 0.75 end
  bg.set(land, frame % 7, frame % 4, frame % 5 < 4 and frame % 5 or nil, frame % 2 * bg.FLIP_DIAGONAL | frame % 3)
  fold(bg.get(land, frame % 6, 1))
  if frame % 50 == 49 then bg.reset(land) end
  if frame % 16 == 0 then language(frame) end
  if frame % 20 == 0 then snd.play("beep", 0.5, frame % 3 - 1) end
  if frame == 60 then snd.music("tune", 0.5, false) end
  if frame == 90 then snd.music(nil) end
  gfx.backdrop(0x102030 + frame)
  gfx.palette("game", frame // 30 % 2 == 1 and "night" or nil)
  gfx.color("game", 2, 0xFF8000 + frame)
  gfx.fade(frame // 40 % 3 / 4, 0xFFFFFF)
  sys.score(fold(x), frame == 170)
end

function _draw()
  local frame = sys.frame()
  bg.show(land, -frame, 0.5)
  bg.show(nil, 0, 0, 200)
  bg.show(land, frame, frame, 260)
  for flags = 0, 7 do gfx.sprite(gfx.frame(walk, frame), x + 20 * flags, 40.9, flags) end
  gfx.sprite(walk, -5, 470, 0, "night")
  gfx.rect(x, 80, 90, 20, 0x00FF00, gfx.BEHIND)
  gfx.rect(x, 110, 90.5, 20, 0x0000FF)
  gfx.clip(110, 205, 200, 30)
  text.draw(100, 200, "Größe " .. frame, 0xFFFF00, 3)
  gfx.sprite(walk, 300, 200)
  gfx.clip()
  text.draw(400, 220, "plain")
  text.print(2, 1, "frame " .. frame .. "\nà la ligne", 0x00FFFF)
  text.print(70, 29, "white")
end
