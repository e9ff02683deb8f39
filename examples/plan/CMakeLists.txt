cmake_minimum_required(VERSION 3.25)
project(plan_example LANGUAGES CXX)

set(SLEDSONG_GIT_URL "" CACHE STRING "Build Sledsong from this repository, in place of an installed one")
if(SLEDSONG_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(sledsong GIT_REPOSITORY ${SLEDSONG_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(sledsong)
else()
    find_package(sledsong 0.1 REQUIRED)
endif()

add_executable(plan_example main.cpp)
target_link_libraries(plan_example PRIVATE sledsong::sledsong)
