scandeck_layer(sim)
target_link_libraries(sim PUBLIC lua-api raster PRIVATE json lodepng sha2 xmp dr_wav)
scandeck_compile_by_folder(sim)
