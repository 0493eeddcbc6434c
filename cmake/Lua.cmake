# Lua 5.4, compiled as C++ so that a Lua error unwinds through destructors.

file(GLOB lua_sources ${lua_dir}/src/l*.c)
list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib)\\.c$")
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
add_library(lua STATIC ${lua_sources})
target_include_directories(lua SYSTEM PUBLIC ${lua_dir}/src)
