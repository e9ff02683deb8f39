# The libraries that the core uses: fmt::fmt, nlohmann_json::nlohmann_json and utf8cpp.
if(NOT SLEDSONG_WASM)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(utf8cpp REQUIRED)
    return()
endif()

# The cross build must not see the host's /usr/include, so it gets a folder of links to just these headers.
set(linked_headers ${PROJECT_BINARY_DIR}/linked_headers)
file(MAKE_DIRECTORY ${linked_headers})
foreach(name fmt nlohmann utf8cpp)
    file(CREATE_LINK /usr/include/${name} ${linked_headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${linked_headers})

foreach(library fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
    add_library(${library} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
