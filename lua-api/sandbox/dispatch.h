// Macros of lvm.c, defined anew just before its dispatch loop: the meter, and short ways through
// the commonest instructions. A call from the loop is slow in WebAssembly, which keeps no register
// across one.
#pragma once

// The meter's test takes the place of the one for hooks, of which there are none. That one also
// noticed a stack that had moved, so now `base` is read again after whatever could move it.
#ifndef SCANDECK_UNMETERED
#undef vmfetch
#undef updatetrap
#undef updatestack
#undef dojump
#define vmfetch()                              \
  if (!vm::count_instruction()) [[unlikely]] { \
    vm::refuel(ci, pc);                        \
    continue;                                  \
  }                                            \
  i = *(pc++)
#define updatetrap(ci) updatebase(ci)
#define updatestack(ci) (ra = RA(i))
#define dojump(ci, i, e) (pc += GETARG_sJ(i) + (e))
#endif

// Each asks a shortcut first.
#define luaV_objlen(L, ra, rb) (vm::plain_length(ra, rb) ? void() : luaV_objlen(L, ra, rb))
#define luaV_finishget(L, t, key, ra, slot) \
  (vm::plainly_absent(t, ra, slot) ? void() : luaV_finishget(L, t, key, ra, slot))
