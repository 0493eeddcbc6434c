-- Sprites by name. All of them fit in the pool together, so they load once and none is ever late.
local art = {}

local NAMES = [[
  pip.stand pip.run pip.jump pip.fall pip.swim pip.hurt pip.cheer
  bee.stand bee.run bee.jump bee.fall bee.swim bee.hurt bee.cheer
  worm.crawl worm.stunned worm.waking apple.walk apple.stunned apple.roll snail.crawl snail.shell
  guard.walk guard.alert guard.dizzy grub.head grub.dazed grub.armour grub.weak
  spring lift honey lantern basket prize heart cherry alarm star dust drop leaf firefly
  hills trees cloud sun moon
]]

gfx.bundle()
for name in NAMES:gmatch("%S+") do
  local id, frames = gfx.id("game/" .. name)
  local w, h = gfx.size(id)
  gfx.preload(id, frames)
  art[name] = { id = id, frames = frames, w = w, h = h }
end

-- Draws a frame of a looping animation, standing on x, y. The art faces right.
function art.draw(name, frame, x, y, flags, variant)
  local sprite = art[name]
  gfx.sprite(sprite.id + frame // 1 % sprite.frames, x - sprite.w // 2, y - sprite.h, flags or 0, variant)
end

return art
