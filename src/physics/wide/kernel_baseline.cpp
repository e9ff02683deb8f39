#include <cmath>

#include "physics/wide/kernel.hpp"
#include "physics/wide/kernels.hpp"
#include "physics/wide/rough_kernel.hpp"

namespace sledsong::physics {
namespace {

using TwoDoubles = double __attribute__((vector_size(16)));
using FourSingles = float __attribute__((vector_size(16)));

/// The compiler's own vectors, which become SSE2, NEON or WebAssembly SIMD.
template <class Element, class Vector>
struct Baseline {
    using Number = Element;
    using Register = Vector;
    using Mask = decltype(Register{} < Register{});
    static constexpr bool two = std::is_same_v<Number, double>;

    static Register splat(Number value) { return value - Register{}; }

    static Register square_root(Register value) {
        if constexpr (two) {
            return Register{std::sqrt(value[0]), std::sqrt(value[1])};
        } else {
            return Register{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
        }
    }

    static LaneBits bits(Mask mask) {
        const auto low = static_cast<LaneBits>((mask[0] & 1) | (mask[1] & 2));
        if constexpr (two) {
            return low;
        } else {
            return low | static_cast<LaneBits>((mask[2] & 4) | (mask[3] & 8));
        }
    }

    // Bitwise, because SSE2 cannot compare 64-bit integers and `?:` would ask it to.
    static Register select(Mask mask, Register yes, Register no) {
        return std::bit_cast<Register>((mask & std::bit_cast<Mask>(yes)) | (~mask & std::bit_cast<Mask>(no)));
    }
};

}  // namespace

Kernels baseline_kernels() {
    return {Kernel<Baseline<double, TwoDoubles>>::advance_batch,
            RoughKernel<Baseline<float, FourSingles>>::advance_batch};
}

}  // namespace sledsong::physics
