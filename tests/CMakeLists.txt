if(SLEDSONG_WASM)
    return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# GoogleTest's headers take longer to compile and lint than most test files, so each program is one translation unit.
# The price: helpers in one folder need different names, even in unnamed namespaces.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# One program for each folder here, which mirrors the module of the same name.
foreach(module math physics settings track ride music cues plan pipeline)
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp)
    if(NOT sources)
        continue()
    endif()
    add_executable(${module}_tests ${sources})
    target_include_directories(${module}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${module}_tests PRIVATE SLEDSONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${module}_tests PRIVATE sledsong_${module} GTest::gmock GTest::gtest_main rapidcheck)
    set_target_properties(${module}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    gtest_discover_tests(${module}_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()
