# How everything is compiled.
if(MSVC OR NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    message(FATAL_ERROR "Sledsong's solvers need the vector types of GCC or Clang; on Windows use MinGW or clang++")
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Library headers cost more to compile and lint than our files do, so each target is one translation unit.
# The price: helpers in one folder need different names, even in unnamed namespaces.
option(SLEDSONG_UNITY "Compile each target as one translation unit" ON)
set(CMAKE_UNITY_BUILD ${SLEDSONG_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(SLEDSONG_CCACHE ccache)
if(SLEDSONG_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base folder, checkouts in different places share their results.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${SLEDSONG_CCACHE})
endif()

# Everything that we compile links this. A fused multiply-add would change the ride.
add_library(sledsong_options INTERFACE)
target_compile_features(sledsong_options INTERFACE cxx_std_20)
target_compile_options(sledsong_options INTERFACE
    -fno-fast-math -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
target_include_directories(sledsong_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC spills AVX registers as if Windows aligned its stack for them (its bug 54412).
    target_compile_options(sledsong_options INTERFACE -Wa,-muse-unaligned-vector-move,-mbig-obj)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT SLEDSONG_WASM)
    # Clang 19 reports a deprecated call inside libstdc++ 12's own stable_sort. The other builds keep the warning.
    target_compile_options(sledsong_options INTERFACE -Wno-deprecated-declarations)
endif()

if(NOT SLEDSONG_SANITIZE)
    # A build that names no type would otherwise plan many times slower.
    target_compile_options(sledsong_options INTERFACE $<$<CONFIG:>:-O2>)
else()
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(sledsong_options INTERFACE ${sanitizers} -g1 -fno-omit-frame-pointer)
    target_compile_definitions(sledsong_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(sledsong_options INTERFACE ${sanitizers})
endif()
