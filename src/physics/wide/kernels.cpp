#include "physics/wide/kernels.hpp"

namespace sledsong::physics {

Simd best_simd() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return Simd::avx2;
#endif
    return Simd::baseline;
}

Kernels kernels_for(Simd simd) {
#ifdef __x86_64__
    if (simd == Simd::avx2) return avx2_kernels();
#endif
    return simd == Simd::none ? kernels_without_simd() : baseline_kernels();
}

}  // namespace sledsong::physics
