sledsong_module(theme USES math text json track music)

# Each file in themes/ is built in under its name.
file(GLOB theme_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/themes/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${theme_files})
set(rows "")
foreach(path ${theme_files})
    cmake_path(GET path STEM name)
    file(READ ${path} text)
    string(APPEND rows "{\"${name}\", R\"theme(${text})theme\"},\n")
endforeach()
file(CONFIGURE OUTPUT themes.inc CONTENT "@rows@" @ONLY)
target_include_directories(sledsong_theme PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
