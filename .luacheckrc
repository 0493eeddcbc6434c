-- The console's Lua: 5.4 without what reaches the host.
std = "lua54"
not_globals = { "io", "os", "debug", "package", "load", "dofile", "loadfile", "string.dump" }
read_globals = { "gfx", "bg", "text", "pad", "snd", "sys" }
globals = { "_update", "_draw" }
max_line_length = 120
exclude_files = { "games/starter/types" }
