find_program(SLEDSONG_NODE node REQUIRED)

if(SLEDSONG_SANITIZE)
    # Planning is ten times slower here, so its long sweeps are left to the other builds.
    set(slow_scripts coaster directing in_step look outputs plan planner_flags readme recording released render render_sync)
    set(filter_for_song_tests "-*RealSongs*:*RandomSongs*:Kind/*:SetPieces.*:Loops.*:Selection.*")
    set(filter_for_plan_tests "Seed/AnySong.*/?:Seed/AnyShow.*/1:Seed/AnyShow.*/2:Endings.Crash*:SlowRider.*:Edits.*:Explanation.*:Ensemble.Can*:Retake.Refuses*")
    set(filter_for_picture_tests "-*BenchSongs*:Kind/*:Flashing.*")
endif()

# add_node_tests(FOLDER VARIABLE=VALUE...): one test for each *.test.js there.
function(add_node_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.test.js)
    foreach(script ${scripts})
        cmake_path(GET script STEM name)
        if(name IN_LIST slow_scripts)
            continue()
        endif()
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

# add_test_program(NAME FOLDER...): each folder mirrors the module of its name. Several share a program, because
# GoogleTest's headers take longer to compile and lint than a folder's tests.
function(add_test_program name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    list(TRANSFORM ARGN PREPEND sledsong_ OUTPUT_VARIABLE modules)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${sources})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE SLEDSONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE ${modules} GTest::gmock GTest::gtest_main rapidcheck)
    # A test would spend longer in the optimiser than it ever runs.
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST TEST_FILTER "${filter_for_${name}}"
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=${property_cases}")
endfunction()

add_test_program(track_tests math physics settings track ride)
add_test_program(song_tests music lyrics hearing listen sheet directions stage)
add_test_program(plan_tests plan scenery pipeline)
add_test_program(picture_tests theme scene coaster media)
# The 3D camera is judged on planned set pieces.
target_link_libraries(picture_tests PRIVATE sledsong_pipeline)

if(SLEDSONG_SANITIZE)
    add_subdirectory(fuzz)
endif()

# Only for the linter's flags: install/run.sh builds it as a project of its own.
add_executable(plan_example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/plan/main.cpp)
target_link_libraries(plan_example PRIVATE sledsong::sledsong)

add_subdirectory(released)
