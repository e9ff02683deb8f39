# The libraries that the core uses: fmt::fmt, nlohmann_json::nlohmann_json and sledsong_utfcpp.
find_path(SLEDSONG_UTFCPP_DIR utf8.h PATHS /usr/include PATH_SUFFIXES utf8cpp REQUIRED)
add_library(sledsong_utfcpp INTERFACE)

if(NOT SLEDSONG_WASM)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    target_include_directories(sledsong_utfcpp SYSTEM INTERFACE ${SLEDSONG_UTFCPP_DIR})
    return()
endif()

# The cross build must not see the host's /usr/include, so it gets a folder of links to just these headers.
find_path(SLEDSONG_FMT_DIR fmt/format.h PATHS /usr/include REQUIRED)
find_path(SLEDSONG_JSON_DIR nlohmann/json.hpp PATHS /usr/include REQUIRED)
set(linked_headers ${PROJECT_BINARY_DIR}/linked_headers)
file(MAKE_DIRECTORY ${linked_headers})
foreach(path ${SLEDSONG_FMT_DIR}/fmt ${SLEDSONG_JSON_DIR}/nlohmann ${SLEDSONG_UTFCPP_DIR}/utf8 ${SLEDSONG_UTFCPP_DIR}/utf8.h)
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK ${path} ${linked_headers}/${name} SYMBOLIC)
endforeach()

add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
foreach(library fmt::fmt nlohmann_json::nlohmann_json sledsong_utfcpp)
    target_include_directories(${library} SYSTEM INTERFACE ${linked_headers})
endforeach()
