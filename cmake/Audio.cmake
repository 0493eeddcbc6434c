# The two sound decoders, each cut down to what the console plays.

# libxmp-lite with its MOD loader alone, compiled for size: its speed hardly shows.
file(GLOB xmp_sources ${libxmp_dir}/src/lite/lite-*.c)
list(FILTER xmp_sources EXCLUDE REGEX "-(it_load|itsex|s3m_load|xm_load|filter|win32|rng)\\.c$")
# It seeds its random vibrato from the clock, and the mix must be the same on every run.
file(CONFIGURE OUTPUT audio/xmp_rng.c CONTENT [[
#include <time.h>
#define time(unused) 1
#include "@libxmp_dir@/src/lite/lite-rng.c"
]] @ONLY)
add_library(xmp STATIC ${xmp_sources} ${CMAKE_CURRENT_BINARY_DIR}/audio/xmp_rng.c)
target_include_directories(xmp SYSTEM PUBLIC ${libxmp_dir}/include)
# It shifts negative numbers left, which both compilers define.
target_compile_options(xmp PRIVATE -Os -fno-sanitize=shift-base)
# Or it exports all its functions to JavaScript, and the linker can drop none.
target_compile_options(xmp PRIVATE -UEMSCRIPTEN)
target_compile_definitions(xmp PUBLIC LIBXMP_STATIC PRIVATE LIBXMP_CORE_DISABLE_IT
  # Its table of formats has no switch for these two.
  libxmp_loader_xm=libxmp_loader_mod libxmp_loader_s3m=libxmp_loader_mod)

# dr_wav is two sections of miniaudio.h, and a twentieth of it. Its functions are made static, so
# that the compiler drops all that its one user does not reach.
block()
  file(READ ${miniaudio_dir}/miniaudio.h miniaudio)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/audio/dr_wav.h)
  file(WRITE ${header}.new [[
#define MA_API static
#define MA_NO_DEVICE_IO
#define MA_NO_THREADING
#define MA_DR_WAV_NO_STDIO
#include <miniaudio.h>
]])
  foreach(section dr_wav_h dr_wav_c)
    string(FIND "${miniaudio}" "/* ${section} begin */" begin)
    string(FIND "${miniaudio}" "/* ${section} end */" end)
    math(EXPR length "${end} - ${begin}")
    string(SUBSTRING "${miniaudio}" ${begin} ${length} text)
    file(APPEND ${header}.new "${text}")
  endforeach()
  file(COPY_FILE ${header}.new ${header} ONLY_IF_DIFFERENT)
endblock()
add_library(dr_wav INTERFACE)
target_include_directories(dr_wav SYSTEM
  INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/audio ${miniaudio_dir})
