sledsong_module(physics USES math)

function(compile_kernel name)
    set_property(SOURCE wide/kernel_${name}.cpp APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Optimised in every build: an inline function left out of line here could be linked into the baseline's code.
    compile_kernel(avx2 -mavx2 -O2)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    compile_kernel(without_simd -fno-tree-vectorize)
endif()

if(SLEDSONG_SANITIZE)
    # A kernel is one huge function, which takes minutes to optimise once it is instrumented. The three share their
    # source, so one is instrumented and the two that plan are left fast.
    compile_kernel(without_simd -O0)
    compile_kernel(baseline -fno-sanitize=all -O2)
    compile_kernel(avx2 -fno-sanitize=all)
endif()
