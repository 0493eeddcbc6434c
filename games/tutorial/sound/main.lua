-- tune.mod is music from a tracker; coin.wav and boom.wav are effects. Lua cannot hear them.
gfx.backdrop(0x1b1b33)

-- At tempo 150 a tracker's tick is one frame. This tune has 7 ticks a row and 4 rows a beat.
local BEAT = 7 * 4
local started = 0 -- the frame on which the music began, or nil
local pan, played = 0, -99
snd.music("tune", 0.8)

function _update()
  local held, pressed = pad.get(), pad.pressed()
  if held & pad.LEFT ~= 0 then pan = math.max(-1, pan - 1 / 32) end
  if held & pad.RIGHT ~= 0 then pan = math.min(1, pan + 1 / 32) end

  if pressed & (pad.A | pad.B) ~= 0 then
    snd.play(pressed & pad.A ~= 0 and "coin" or "boom", 1, pan) -- four can sound at once
    played = sys.frame()
  end
  if pressed & pad.START ~= 0 then
    started = not started and sys.frame() or nil
    snd.music(started and "tune", 0.8) -- nil stops it
  end
end

function _draw()
  -- Music advances with the frames, so counting them finds the beat.
  local frames = started and sys.frame() - started
  for beat = 0, 3 do
    local now = frames and frames // BEAT % 4 == beat
    local x, hop = 104 + 116 * beat, now and 2 * (BEAT - frames % BEAT) or 0
    gfx.rect(x, 160 - hop, 84, 84 + hop, now and 0xffa43b or 0x1d4e89)
    text.draw(x + 26, 172, tostring(beat + 1), now and 0x1b1b33 or 0x4fb7e8, 4)
  end

  local size = 24 + 2 * math.max(0, 16 - (sys.frame() - played))
  gfx.rect(104, 334, 432, 4, 0x1d4e89)
  gfx.rect(320 + 216 * pan - size / 2, 336 - size / 2, size, size, 0x6cc551)
  text.print(13, 23, ("left                  pan %+.2f                  right"):format(pan))

  text.print(2, 1, "SOUND", 0xffe08a)
  text.print(2, 2, "A and B play effects; left and right pan them. START switches the music.")
end
