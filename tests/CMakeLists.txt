find_program(SLEDSONG_NODE node REQUIRED)

# add_node_tests(FOLDER VARIABLE=VALUE...): one test for each *.test.js there.
function(add_node_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.test.js)
    foreach(script ${scripts})
        cmake_path(GET script STEM name)
        add_test(NAME ${folder}.${name} COMMAND ${SLEDSONG_NODE} --test ${script})
        set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT "${ARGN}" COST 10)
    endforeach()
endfunction()

if(SLEDSONG_WASM)
    set(SLEDSONG_NATIVE_PROGRAM ${PROJECT_SOURCE_DIR}/build/release/sledsong CACHE FILEPATH
        "The program that the module is compared with")
    add_node_tests(wasm SLEDSONG_MODULE=$<TARGET_FILE:sledsong_wasm> SLEDSONG_PROGRAM=${SLEDSONG_NATIVE_PROGRAM})
    return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_node_tests(cli SLEDSONG_PROGRAM=$<TARGET_FILE:sledsong>)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # The linker may take a weak function from any object, and one from this would crash a machine without AVX2.
    add_test(NAME Avx2Kernel.ExportsNoWeakFunction COMMAND ${CMAKE_NM} --defined-only --extern-only --demangle
        $<FILTER:$<TARGET_OBJECTS:sledsong_physics>,INCLUDE,kernel_avx2>)
    set_tests_properties(Avx2Kernel.ExportsNoWeakFunction PROPERTIES
        PASS_REGULAR_EXPRESSION " T sledsong::physics::avx2_kernels" FAIL_REGULAR_EXPRESSION "[0-9a-f] W ")
endif()

set(property_cases 100)
if(SLEDSONG_SANITIZE)
    set(property_cases 20)
endif()

# One program for each folder here, which mirrors the module of the same name.
foreach(module math physics settings track sheet ride scene music hearing cues scenery coaster plan pipeline media)
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp)
    if(NOT sources)
        continue()
    endif()
    add_executable(${module}_tests ${sources})
    target_include_directories(${module}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${module}_tests PRIVATE SLEDSONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${module}_tests PRIVATE sledsong_${module} GTest::gmock GTest::gtest_main rapidcheck)
    # A test would spend longer in the optimiser than it ever runs.
    target_compile_options(${module}_tests PRIVATE -O0)
    set_target_properties(${module}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    gtest_discover_tests(${module}_tests DISCOVERY_MODE PRE_TEST
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=${property_cases}")
endforeach()

# The planner and the scenery are judged by whole rides.
target_link_libraries(scenery_tests PRIVATE sledsong_pipeline)
target_link_libraries(plan_tests PRIVATE sledsong_pipeline)
# The camera is judged on planned set pieces.
target_link_libraries(coaster_tests PRIVATE sledsong_pipeline)

if(SLEDSONG_SANITIZE)
    add_subdirectory(fuzz)
endif()

# Only for the linter's flags: install/run.sh builds it as a project of its own.
add_executable(plan_example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/plan/main.cpp)
target_link_libraries(plan_example PRIVATE sledsong::sledsong)
