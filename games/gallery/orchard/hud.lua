-- Hearts and score over the canopy, and the wooden board on which signs are read.
local art = require("art")
local boss = require("boss")
local hero = require("hero")
local scenery = require("scenery")
local terrain = require("terrain")
local world = require("world")

local hud = { CREAM = 0xfff6d8, GOLD = 0xffd548, INK = 0x2a1a2c }

local BOARD_LINE, BOARD_H, BOARD_MAP_Y = 48, 64, 96

function hud.centre(y, words, colour, scale)
  text.draw(320 - #words * 4 * scale, y, words, colour, scale)
end

-- The board is a split of the screen, so only its words cost anything.
function hud.board(camera)
  bg.show(scenery.BANDS, 0, BOARD_MAP_Y - BOARD_LINE, BOARD_LINE)
  bg.show(terrain.map, camera, 0, BOARD_LINE + BOARD_H)
end

function hud.note(camera, first, second)
  hud.board(camera)
  text.print(40 - #first // 2, 4, first, hud.CREAM)
  text.print(40 - #second // 2, 5, second, hud.GOLD)
end

function hud.headline(camera, words)
  hud.board(camera)
  hud.centre(BOARD_LINE + 16, words, hud.GOLD, 2)
end

function hud.draw()
  for i = 1, hero.MOST_HEARTS do art.draw("heart", i <= hero.hearts and 0 or 1, i * 30 - 4, 32) end
  if world.boss then
    for i = 1, boss.HEALTH do art.draw("heart", i <= world.boss.health and 2 or 1, 215 + i * 30, 32) end
  else
    art.draw("cherry", 0, 290, 34)
    text.draw(310, 3, world.cherries, hud.CREAM, 2)
  end
  text.draw(546, 3, ("%05d"):format(world.score), hud.CREAM, 2)
end

return hud
