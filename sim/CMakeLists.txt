scandeck_layer(sim)
target_link_libraries(sim PUBLIC lua-api raster PRIVATE json lodepng sha2 xmp dr_wav)
scandeck_compile_by_folder(sim)

# lodepng takes its allocator from the loader; the header says why.
target_compile_definitions(lodepng PRIVATE LODEPNG_NO_COMPILE_ALLOCATORS)
target_compile_options(lodepng PRIVATE -include${CMAKE_CURRENT_SOURCE_DIR}/assets/inflate_allowance.h)
