file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sledsong_wasm ${sources})
target_link_libraries(sledsong_wasm PRIVATE sledsong_coaster sledsong_pipeline)
set_target_properties(sledsong_wasm PROPERTIES OUTPUT_NAME sledsong SUFFIX .wasm)

# At any other level Clang runs wasm-opt if it finds it, which is slow and makes the gzipped module no smaller.
target_link_options(sledsong_wasm PRIVATE -O0)
