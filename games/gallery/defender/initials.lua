-- Three letters for the score table, chosen with the pad.
local font = require("font")
local hud = require("hud")
local ranking = require("ranking")
local scenery = require("scenery")
local scenes = require("scenes")
local tally = require("tally")

local initials = {}

local REPEAT_AFTER, REPEAT_EVERY = 18, 5
local letters, slot, held_frames = { 0, 0, 0 }, 1, 0

local function letter(i) return string.char(65 + letters[i]) end

function initials.enter() slot, held_frames = 1, 0 end

function initials.update()
  local held = pad.get() & (pad.UP | pad.DOWN)
  held_frames = held ~= 0 and held_frames + 1 or 0
  if held_frames == 1 or held_frames > REPEAT_AFTER and held_frames % REPEAT_EVERY == 0 then
    letters[slot] = (letters[slot] + (held == pad.UP and 1 or -1)) % 26
    snd.play("tick", 0.5)
  end
  if pad.pressed() & (pad.LEFT | pad.B) ~= 0 then slot = math.max(1, slot - 1) end
  if pad.pressed() & pad.RIGHT ~= 0 then slot = math.min(#letters, slot + 1) end
  if not scenes.confirmed() then return end
  snd.play("chime")
  if slot < #letters then
    slot = slot + 1
  else
    scenes.go("ranking", ranking.add(letter(1) .. letter(2) .. letter(3), tally.score))
  end
end

function initials.draw(age)
  scenery.draw()
  hud.draw_panel(120, 112, 400, 240)
  font.centre(136, "YOUR INITIALS", "gold")
  font.caption(11, ("%d points: number %d in the bay"):format(tally.score, ranking.place_for(tally.score)))
  for i = 1, #letters do
    local x, chosen = 196 + 56 * i, i == slot
    font.draw(x, 236 - (chosen and 4 * math.abs(math.sin(age / 8)) or 0), letter(i), chosen and "gold" or nil)
    gfx.rect(x - 4, 268, 32, 4, chosen and 0xffcf40 or 0x3d3068)
  end
  font.caption(19, "Up and Down choose. Space confirms.")
end

return initials
