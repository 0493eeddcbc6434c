# Dear ImGui and its font, for the page.

add_library(imgui STATIC EXCLUDE_FROM_ALL
  ${imgui_dir}/imgui.cpp ${imgui_dir}/imgui_draw.cpp
  ${imgui_dir}/imgui_tables.cpp ${imgui_dir}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_dir})
scandeck_export_folder(imgui PUBLIC web)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="web/window/ui/imgui_config.h")

# Debian's package and the makers' repository keep it in different folders. The bundler subsets it.
file(GLOB_RECURSE font ${jetbrains_mono_dir}/JetBrainsMonoNL-Medium.ttf)
list(GET font 0 font)
configure_file(${font} font.ttf COPYONLY)
