#ifdef __x86_64__

#include <immintrin.h>

#include "physics/wide/kernel.hpp"
#include "physics/wide/kernels.hpp"
#include "physics/wide/rough_kernel.hpp"

namespace sledsong::physics {
namespace {

struct Avx2 {
    using Number = double;
    using Register = double __attribute__((vector_size(32)));
    using Mask = decltype(Register{} < Register{});

    static Register splat(double value) { return _mm256_set1_pd(value); }
    static Register select(Mask mask, Register yes, Register no) { return mask ? yes : no; }
    static Register square_root(Register value) { return _mm256_sqrt_pd(value); }
    static LaneBits bits(Mask mask) {
        return static_cast<LaneBits>(_mm256_movemask_pd(reinterpret_cast<Register>(mask)));
    }
};

struct Avx2Floats {
    using Number = float;
    using Register = float __attribute__((vector_size(32)));
    using Mask = decltype(Register{} < Register{});

    static Register splat(float value) { return _mm256_set1_ps(value); }
    static Register select(Mask mask, Register yes, Register no) { return mask ? yes : no; }
    static Register square_root(Register value) { return _mm256_sqrt_ps(value); }
    static LaneBits bits(Mask mask) {
        return static_cast<LaneBits>(_mm256_movemask_ps(reinterpret_cast<Register>(mask)));
    }
};

}  // namespace

Kernels avx2_kernels() { return {Kernel<Avx2>::advance_batch, RoughKernel<Avx2Floats>::advance_batch}; }

}  // namespace sledsong::physics

#endif
