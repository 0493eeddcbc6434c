gfx.bundle()
local robot, robot_frames = gfx.id("game/robot")
local coin, coin_frames = gfx.id("game/coin")
gfx.preload(robot, robot_frames)
gfx.preload(coin, coin_frames)
gfx.backdrop(0x2b2d52)

local SPEED = 4 -- pixels a frame
local RUN_FRAMES = 30 * 60

local player, prize, score, frames_left

local function place_prize()
  prize = { x = math.random(32, 608), y = math.random(64, 448) }
end

local function start_run()
  player = { x = 320, y = 240, flags = 0 }
  score, frames_left = 0, RUN_FRAMES
  place_prize()
end
start_run()

-- Sixty times a second: change the game here.
function _update()
  if frames_left == 0 then
    if pad.pressed() & pad.START ~= 0 then start_run() end
    return
  end

  local held = pad.get()
  if held & pad.LEFT ~= 0 then player.x, player.flags = math.max(32, player.x - SPEED), gfx.FLIP_X end
  if held & pad.RIGHT ~= 0 then player.x, player.flags = math.min(608, player.x + SPEED), 0 end
  if held & pad.UP ~= 0 then player.y = math.max(32, player.y - SPEED) end
  if held & pad.DOWN ~= 0 then player.y = math.min(448, player.y + SPEED) end

  if math.abs(player.x - prize.x) < 36 and math.abs(player.y - prize.y) < 40 then
    score = score + 1
    place_prize()
  end

  frames_left = frames_left - 1
  sys.score(score, frames_left == 0)
end

-- Then say what the picture holds. Change nothing here.
function _draw()
  gfx.sprite(gfx.frame(coin, sys.frame()), prize.x - 16, prize.y - 16)
  gfx.sprite(gfx.frame(robot, (player.x + player.y) / SPEED), player.x - 32, player.y - 32, player.flags)
  text.print(2, 1, ("SCORE %d    TIME %d"):format(score, math.ceil(frames_left / 60)), 0xffe08a)
  if frames_left == 0 then
    text.draw(176, 180, "TIME'S UP", 0xffffff, 4)
    text.print(27, 17, "Press START to play again.")
  end
end
