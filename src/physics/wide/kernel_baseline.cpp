#include <cmath>

#include "physics/wide/kernel.hpp"

namespace sledsong::physics {
namespace {

/// The compiler's own vectors, which become SSE2, NEON or WebAssembly SIMD.
struct TwoDoubles {
    using Register = double __attribute__((vector_size(16)));
    using Mask = decltype(Register{} < Register{});

    static Register splat(double value) { return Register{value, value}; }
    static Register square_root(Register value) { return Register{std::sqrt(value[0]), std::sqrt(value[1])}; }
    static LaneBits bits(Mask mask) { return static_cast<LaneBits>((mask[0] & 1) | (mask[1] & 2)); }

    // Bitwise, because SSE2 cannot compare 64-bit integers and `?:` would ask it to.
    static Register select(Mask mask, Register yes, Register no) {
        return std::bit_cast<Register>((mask & std::bit_cast<Mask>(yes)) | (~mask & std::bit_cast<Mask>(no)));
    }
};

}  // namespace

void advance_with_baseline_simd(Batch& batch) { Kernel<TwoDoubles>::advance_batch(batch); }

}  // namespace sledsong::physics
