# Dear ImGui and its font, for the page.

# The window uses no keyboard navigation, saved settings, title bars, resizing, tables or columns,
# and ImGui has no switch for these. With their calls made dead, the linker drops them.
file(READ ${imgui_dir}/imgui.cpp core)
foreach(call
    "NavUpdate()" "NavEndFrame()" "NavProcessItem()" "UpdateSettings()"
    "AddSettingsHandler(&ini_handler)" "TableSettingsAddSettingsHandler()"
    "TableGcCompactSettings()" "EndColumns()" "RenderWindowTitleBarContents(window"
    "RenderMouseCursor(g.IO" "RenderDimmedBackgrounds()"
    "if (int auto_fit_mask = UpdateWindowManualResize(")
  string(REGEX REPLACE "[()]" "\\\\\\0" pattern "${call}")
  string(REGEX REPLACE "\n +${pattern}" "\nif (false) ${call}" trimmed "${core}")
  if(trimmed STREQUAL core)
    message(FATAL_ERROR "imgui.cpp has no call of ${call}")
  endif()
  set(core "${trimmed}")
endforeach()
set(trimmed_core ${CMAKE_CURRENT_BINARY_DIR}/imgui.cpp)
file(WRITE ${trimmed_core}.new "${core}")
file(COPY_FILE ${trimmed_core}.new ${trimmed_core} ONLY_IF_DIFFERENT)

add_library(imgui STATIC EXCLUDE_FROM_ALL
  ${trimmed_core} ${imgui_dir}/imgui_draw.cpp
  ${imgui_dir}/imgui_tables.cpp ${imgui_dir}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_dir})
scandeck_export_folder(imgui PUBLIC web)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="web/shell/ui/imgui_config.h")

# Debian's package and the makers' repository keep it in different folders. The bundler subsets it.
file(GLOB_RECURSE font ${jetbrains_mono_dir}/JetBrainsMonoNL-Medium.ttf)
list(GET font 0 font)
configure_file(${font} font.ttf COPYONLY)
