scandeck_layer(lua-api)
target_link_libraries(lua-api PUBLIC blitter PRIVATE lua)
