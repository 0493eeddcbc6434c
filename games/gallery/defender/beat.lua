-- The music moves on with the frames, so counting frames finds its beat: 150 to the minute.
local beat = { FRAMES = 24, BAR = 96 }

-- 0 on the beat, and up to 1 half-way to the next: the arc of a bouncing ball.
function beat.hop(age)
  local part = age % beat.FRAMES / beat.FRAMES
  return 4 * part * (1 - part)
end

return beat
