sledsong_module(physics USES sledsong_math)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Optimised in every build: an inline function left out of line here could be linked into the baseline's code.
    set_source_files_properties(wide/kernel_avx2.cpp PROPERTIES COMPILE_OPTIONS "-mavx2;-O2")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(wide/kernel_without_simd.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()
