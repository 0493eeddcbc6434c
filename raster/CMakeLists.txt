scandeck_layer(raster)
target_link_libraries(raster PUBLIC blitter)
# In every build: unoptimized, vector code is too slow for tests that paint thousands of frames.
target_compile_options(raster PRIVATE -O2)
