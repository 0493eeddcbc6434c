scandeck_layer(lua-api)
target_link_libraries(lua-api PUBLIC blitter PRIVATE lua)
scandeck_compile_by_folder(lua-api)
