cmake_minimum_required(VERSION 3.25)
project(sledsong VERSION 0.1.0 LANGUAGES CXX)

option(SLEDSONG_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SLEDSONG_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
string(COMPARE EQUAL "${CMAKE_SYSTEM_PROCESSOR}" wasm32 SLEDSONG_WASM)

include(cmake/options.cmake)
include(cmake/libraries.cmake)
include(cmake/modules.cmake)

# Each folder uses only those before it.
foreach(module math physics settings track sheet ride scene music hearing cues scenery coaster plan pipeline)
    add_subdirectory(src/${module})
endforeach()

if(SLEDSONG_WASM)
    add_subdirectory(apps/wasm)
else()
    add_subdirectory(src/media)
    add_subdirectory(apps/cli)
endif()

if(SLEDSONG_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(NOT SLEDSONG_WASM)
        add_subdirectory(bench)
    endif()
endif()
