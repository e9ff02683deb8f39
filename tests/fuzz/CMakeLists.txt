# The fuzzers share one object, and each is linked with its own function as libFuzzer's entry.
add_library(fuzzers OBJECT fuzzers.cpp)
target_link_libraries(fuzzers PUBLIC sledsong_pipeline)

foreach(parser midi json packed trk sheet directions lyrics theme)
    add_executable(fuzz_${parser})
    target_link_libraries(fuzz_${parser} PRIVATE fuzzers)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer LINKER:--defsym=LLVMFuzzerTestOneInput=fuzz_${parser})
    # libFuzzer adds what it finds to the first folder.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${parser})
    add_test(NAME fuzz.${parser} COMMAND fuzz_${parser} -seed=1 -max_total_time=3 -max_len=4096
        ${parser} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${parser})
endforeach()
