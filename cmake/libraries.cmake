# The core's libraries: fmt::fmt, nlohmann_json::nlohmann_json and sledsong::utf8.
include(FetchContent)
set(SLEDSONG_HEADERS "$ENV{SLEDSONG_HEADERS}" CACHE PATH "Where to look first for libraries that are only headers")

# sledsong_headers(TARGET ENTRY GITHUB_REPOSITORY TAG FOLDER [HOLDING text]): a library that can be used as headers alone.
# ENTRY is the file or folder that an #include begins with, and FOLDER is where the repository has it.
function(sledsong_headers target entry repository tag folder)
    cmake_parse_arguments(PARSE_ARGV 5 arg "" HOLDING "")
    cmake_path(GET repository FILENAME name)
    find_path(found NAMES ${entry} HINTS ${SLEDSONG_HEADERS} PATHS /usr/local/include /usr/include PATH_SUFFIXES ${name} utf8cpp
        NO_CMAKE_FIND_ROOT_PATH NO_SYSTEM_ENVIRONMENT_PATH NO_CACHE)
    if(found AND arg_HOLDING)
        file(STRINGS ${found}/${entry} held REGEX "${arg_HOLDING}" LIMIT_COUNT 1)
    endif()
    if(NOT found OR (arg_HOLDING AND NOT held))
        # A folder that has no CMakeLists.txt keeps the library's own build out of ours.
        FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
            SOURCE_SUBDIR no-build)
        FetchContent_MakeAvailable(${name})
        string(TOLOWER ${name} lower_name)
        set(found ${${lower_name}_SOURCE_DIR}/${folder})
    endif()
    # A cross build must not see the rest of the host's headers, so these are copied away from them.
    file(COPY ${found}/${entry} DESTINATION ${PROJECT_BINARY_DIR}/headers)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/headers)
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
    find_package(fmt QUIET)
    find_package(nlohmann_json QUIET)
endif()
if(NOT TARGET fmt::fmt)
    sledsong_headers(fmt::fmt fmt fmtlib/fmt 9.1.0 include)
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    sledsong_headers(nlohmann_json::nlohmann_json nlohmann nlohmann/json v3.11.2 include)
endif()
sledsong_headers(sledsong::utf8 utf8 nemtrif/utfcpp v3.2.3 source)
