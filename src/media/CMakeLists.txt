find_package(PkgConfig REQUIRED)
pkg_check_modules(media_libraries REQUIRED IMPORTED_TARGET pangocairo)

sledsong_module(media USES sledsong_scene)
target_link_libraries(sledsong_media PRIVATE PkgConfig::media_libraries fmt::fmt)
