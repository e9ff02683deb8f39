#ifdef __x86_64__

#include <immintrin.h>

#include "physics/wide/kernel.hpp"

namespace sledsong::physics {
namespace {

struct Avx2 {
    using Register = double __attribute__((vector_size(32)));
    using Mask = decltype(Register{} < Register{});

    static Register splat(double value) { return _mm256_set1_pd(value); }
    static Register select(Mask mask, Register yes, Register no) { return mask ? yes : no; }
    static Register square_root(Register value) { return _mm256_sqrt_pd(value); }
    static LaneBits bits(Mask mask) {
        return static_cast<LaneBits>(_mm256_movemask_pd(reinterpret_cast<Register>(mask)));
    }
};

}  // namespace

void advance_with_avx2(Batch& batch) { Kernel<Avx2>::advance_batch(batch); }

}  // namespace sledsong::physics

#endif
