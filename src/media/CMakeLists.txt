find_package(PkgConfig REQUIRED)
pkg_check_modules(media_libraries REQUIRED IMPORTED_TARGET epoxy pangocairo fluidsynth tinygltf)

# ffmpeg is run, not linked: Debian's build of its libraries is under the GPL.
sledsong_module(media USES text json music theme scene coaster)
target_link_libraries(sledsong_media PRIVATE PkgConfig::media_libraries yuv fmt::fmt)
if(SLEDSONG_SANITIZE)
    target_compile_definitions(sledsong_media PRIVATE SLEDSONG_SANITIZE)
endif()

# The page draws with the same shaders.
file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/coaster/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
set(constants "")
foreach(path ${shader_files})
    cmake_path(GET path FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${path} text)
    string(APPEND constants "constexpr const char* ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT shaders.inc CONTENT "@constants@" @ONLY)
target_include_directories(sledsong_media PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
