#pragma once

#include <bit>
#include <cstddef>

namespace sledsong::math {

/// Two AVX2 registers' worth, because each stick waits on the last and one register would leave the processor idle.
inline constexpr std::size_t lane_count = 8;

/// One double for each lane, in a form that code for any processor can share.
struct alignas(64) LaneValues {
    // A plain array has no member functions that a file built for one processor could lend to the rest.
    double lanes[lane_count];  // NOLINT(modernize-avoid-c-arrays)
};

/// Bit i stands for lane i.
using LaneBits = unsigned;

template <class Visit>
void for_each_bit(unsigned bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace sledsong::math
