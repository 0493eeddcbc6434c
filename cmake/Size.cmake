# The page's download is limited, so code that takes little of a frame's time is compiled for size.
# What runs for each instruction, draw call or pixel is not named here, and keeps -O2.

function(_compile_small target option)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${sources} TARGET_DIRECTORY ${target}
    PROPERTIES COMPILE_OPTIONS ${option})
endfunction()

_compile_small(sim -Oz sim/assets/*.cpp sim/audio/wav.cpp sim/audio/mod.cpp)
# These go through every pixel or cell of a game as it loads.
_compile_small(sim -Os sim/assets/csv_map.cpp sim/assets/png.cpp sim/assets/sheets.cpp
  sim/assets/text.cpp sim/console/*.cpp sim/inspect/*.cpp)
_compile_small(sim -Oz sim/inspect/line_advice.cpp sim/console/trace.cpp)
_compile_small(lua-api -Oz lua-api/api.cpp lua-api/nearest_names.cpp lua-api/sandbox/changes.cpp
  lua-api/sandbox/report.cpp)
target_compile_options(lodepng PRIVATE -Os)

# No exception passes through the window, so it needs no code to unwind.
target_compile_options(web PRIVATE -Oz -fignore-exceptions)
target_compile_options(window PRIVATE -Oz -fignore-exceptions)
target_compile_options(imgui PRIVATE -Oz -fno-exceptions)
# But this goes through every letter and vertex.
set_source_files_properties(${imgui_dir}/imgui_draw.cpp TARGET_DIRECTORY imgui
  PROPERTIES COMPILE_OPTIONS -Os)

# The link itself must not be -Oz: that swaps in a pow() and a log() that round differently, and
# the page would no longer agree with the server.
if(SCANDECK_LINK_OPTIMIZATION STREQUAL -O3)
  target_link_options(window PRIVATE -Os -sBINARYEN_EXTRA_PASSES=-Oz,--converge)
endif()
