find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sledsong_bench ${sources})
target_include_directories(sledsong_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(sledsong_bench PRIVATE SLEDSONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(sledsong_bench PRIVATE sledsong_pipeline sledsong_media benchmark::benchmark_main)
# The sanitizers' preset only lends its flags to the linter: a time taken under them means nothing.
set_target_properties(sledsong_bench PROPERTIES EXCLUDE_FROM_ALL ${SLEDSONG_SANITIZE})

# docs/listening.md tells how to fit the tune's networks again.
file(GLOB sources CONFIGURE_DEPENDS tune/*.cpp)
add_executable(fit_tune EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fit_tune PRIVATE sledsong_listen)

add_executable(survey EXCLUDE_FROM_ALL survey/main.cpp)
target_link_libraries(survey PRIVATE sledsong_pipeline)

# docs/hearing.md tells how to fit the ear again.
file(GLOB sources CONFIGURE_DEPENDS ear/*.cpp)
add_executable(fit_ear EXCLUDE_FROM_ALL ${sources} tune/labelled.cpp)
target_link_libraries(fit_ear PRIVATE sledsong_hearing sledsong_listen sledsong_lyrics sledsong_media fluidsynth)
