scandeck_layer(raster)
target_link_libraries(raster PUBLIC blitter)
