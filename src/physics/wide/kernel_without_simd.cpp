#include <cmath>

#include "physics/wide/kernel.hpp"

namespace sledsong::physics {
namespace {

struct OneDouble {
    using Register = double;
    using Mask = unsigned;

    static Register splat(double value) { return value; }
    static Register select(Mask mask, Register yes, Register no) { return mask != 0 ? yes : no; }
    static Register square_root(Register value) { return std::sqrt(value); }
    static LaneBits bits(Mask mask) { return mask; }
};

}  // namespace

void advance_without_simd(Batch& batch) { Kernel<OneDouble>::advance_batch(batch); }

}  // namespace sledsong::physics
