find_package(PkgConfig REQUIRED)
pkg_check_modules(media_libraries REQUIRED IMPORTED_TARGET pangocairo fluidsynth tinygltf)
# Only for its header: it is loaded when it is first needed.
pkg_check_modules(osmesa REQUIRED osmesa)

# ffmpeg is run, not linked: Debian's build of its libraries is under the GPL.
sledsong_module(media USES sledsong_coaster sledsong_music sledsong_scene)
target_link_libraries(sledsong_media PRIVATE PkgConfig::media_libraries yuv fmt::fmt ${CMAKE_DL_LIBS})
if(SLEDSONG_SANITIZE)
    target_compile_definitions(sledsong_media PRIVATE SLEDSONG_SANITIZE)
endif()
