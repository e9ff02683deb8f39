find_package(PkgConfig REQUIRED)
pkg_check_modules(media_libraries REQUIRED IMPORTED_TARGET pangocairo fluidsynth)

# ffmpeg is run, not linked: Debian's build of its libraries is under the GPL.
sledsong_module(media USES sledsong_music sledsong_scene)
target_link_libraries(sledsong_media PRIVATE PkgConfig::media_libraries yuv fmt::fmt)
if(SLEDSONG_SANITIZE)
    target_compile_definitions(sledsong_media PRIVATE SLEDSONG_SANITIZE)
endif()
