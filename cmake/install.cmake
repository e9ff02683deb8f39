# What `cmake --install` and `cpack` give.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sledsong)
install(TARGETS sledsong_library EXPORT sledsong-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT sledsong-targets NAMESPACE sledsong:: DESTINATION ${package_folder})
write_basic_package_version_file(sledsong-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/sledsong-config.cmake . @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sledsong-config.cmake ${PROJECT_BINARY_DIR}/sledsong-config-version.cmake
    DESTINATION ${package_folder})
install(FILES LICENSE README.md TYPE DOC)
install(FILES src/scenery/hershey/NOTICE TYPE DOC RENAME hershey-fonts.txt)
install(DIRECTORY docs TYPE DOC)

if(NOT SLEDSONG_PROGRAM)
    return()
endif()

install(TARGETS sledsong)
if(SLEDSONG_MEDIA)
    install(TARGETS sledsong-media)
endif()
# `serve` looks for the page here, from the program's own folder.
install(DIRECTORY build/web DESTINATION share/sledsong OPTIONAL)
install(DIRECTORY songs DESTINATION share/sledsong FILES_MATCHING PATTERN *.mid)

# The manual is made by running the program.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_custom_command(OUTPUT sledsong.1 DEPENDS sledsong cmake/manual.cmake apps/cli/sledsong.1.in
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:sledsong> -DVERSION=${PROJECT_VERSION}
        -DTEMPLATE=${PROJECT_SOURCE_DIR}/apps/cli/sledsong.1.in -P ${PROJECT_SOURCE_DIR}/cmake/manual.cmake)
add_custom_target(sledsong_manual ALL DEPENDS sledsong.1)
install(FILES ${PROJECT_BINARY_DIR}/sledsong.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Sledsong")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION "It plans a ride that lands on the notes, films it, and serves a page that does the same.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ffmpeg, fluid-soundfont-gm, fonts-noto-core, libegl1, libgles2, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS 
    "fonts-comic-neue, fonts-dancingscript, fonts-kaushanscript, fonts-noto-color-emoji, fonts-quicksand, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev")
include(CPack)
