set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Everything that we compile links this. A fused multiply-add would change the ride.
add_library(sledsong_options INTERFACE)
target_compile_features(sledsong_options INTERFACE cxx_std_20)
target_compile_options(sledsong_options INTERFACE
    -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
target_include_directories(sledsong_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

# sledsong_module(NAME [USES targets...]): every .cpp under this folder becomes the library sledsong_NAME.
function(sledsong_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(NOT sources)
        add_library(sledsong_${name} INTERFACE)
        target_link_libraries(sledsong_${name} INTERFACE sledsong_options ${arg_USES})
        return()
    endif()
    add_library(sledsong_${name} STATIC ${sources})
    target_link_libraries(sledsong_${name} PUBLIC sledsong_options ${arg_USES})
endfunction()
