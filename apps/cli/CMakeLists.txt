find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sledsong ${sources})
target_link_libraries(sledsong PRIVATE sledsong_pipeline sledsong_media CLI11::CLI11 TBB::tbb fmt::fmt PkgConfig::httplib)
target_compile_definitions(sledsong PRIVATE SLEDSONG_VERSION="${PROJECT_VERSION}")

# Optimising CLI11 would take longer than compiling any module, to save a millisecond a run.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
