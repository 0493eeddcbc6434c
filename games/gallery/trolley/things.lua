-- What stands on the board. A thing's access sides are quarter turns from its own facing, so they
-- turn when it does.
local art = require("art")
local board = require("board")

local things = {}

local FRONT, RIGHT, BACK, LEFT = 0, 1, 2, 3
local HOP_FRAMES = 18

local function guest(name) return { name = name, sides = { FRONT, RIGHT, LEFT }, is_guest = true } end
local KINDS = {
  urn = { name = "The teapot", sides = { FRONT }, gives = "tea" },
  cakes = { name = "The cake stand", sides = { FRONT, BACK }, gives = "cake" },
  ices = { name = "The ice cart", sides = { LEFT, RIGHT }, gives = "ice" },
  crank = { name = "The crank", sides = { FRONT, RIGHT, BACK, LEFT }, is_crank = true },
  rabbit = guest("Miss Clover"),
  bear = guest("Major Bramble"),
  fox = guest("Lady Russet"),
  frog = guest("Doctor Puddle"),
  cat = { remark = "The cat is asleep, and is not going to move.", sound = "purr" },
  tree = { remark = "A cherry tree." },
  bush = { remark = "A rose bush." },
  lamp = { remark = "A lamp." },
}

function things.clear()
  things.all = {}
end

function things.add(class, cell, facing, properties, name)
  local kind = assert(KINDS[class], "no such thing: " .. class)
  cell.thing = { kind = kind, sprite = art[class], cell = cell, facing = facing, hop = 0 }
  cell.thing.name = name ~= "" and name or kind.name
  cell.thing.wants, cell.thing.turns = properties.wants, properties.turns
  table.insert(things.all, cell.thing)
end

-- The cells from which a thing can be used: on an access side, empty, and level with it.
function things.free_sides(thing)
  local cells = {}
  for _, side in ipairs(thing.kind.sides) do
    local cell = board.beside(thing.cell, (thing.facing + side) % 4)
    if board.is_free(cell) and cell.height == thing.cell.height then cells[#cells + 1] = cell end
  end
  return cells
end

function things.nudge(thing)
  thing.hop = HOP_FRAMES
end

function things.turn_turntables()
  for _, thing in ipairs(things.all) do
    if thing.turns or thing.kind.is_crank then
      thing.facing = (thing.facing + 1) % 4
      things.nudge(thing)
    end
  end
end

function things.update()
  for _, thing in ipairs(things.all) do
    if thing.hop > 0 then thing.hop = thing.hop - 1 end
  end
end

function things.draw(thing)
  local cell, kind, id, hop = thing.cell, thing.kind, thing.sprite, thing.hop
  local x, y = cell.screen_x, cell.screen_y
  if thing.turns then gfx.sprite(art.turntable + hop // 3 % 2, x - 24, y - 14) end
  if kind.sides then id = id + thing.facing end
  local beat = (sys.frame() + 11 * cell.x) // 16
  if kind.is_guest and not thing.wants then id, y = id + 4, y - beat % 2 end
  if id == art.cat then id = id + beat // 3 % 2 end
  art.stand(id, x, y - hop * (HOP_FRAMES - hop) // 9)
end

return things
