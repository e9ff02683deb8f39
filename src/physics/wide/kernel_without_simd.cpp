#include <cmath>

#include "physics/wide/kernel.hpp"
#include "physics/wide/kernels.hpp"
#include "physics/wide/rough_kernel.hpp"

namespace sledsong::physics {
namespace {

template <class Element>
struct Scalar {
    using Number = Element;
    using Register = Number;
    using Mask = int;

    static Register splat(Number value) { return value; }
    static Register select(Mask mask, Register yes, Register no) { return (mask & 1) != 0 ? yes : no; }
    static Register square_root(Register value) { return std::sqrt(value); }
    static LaneBits bits(Mask mask) { return static_cast<LaneBits>(mask & 1); }
};

}  // namespace

Kernels kernels_without_simd() {
    return {Kernel<Scalar<double>>::advance_batch, RoughKernel<Scalar<float>>::advance_batch};
}

}  // namespace sledsong::physics
