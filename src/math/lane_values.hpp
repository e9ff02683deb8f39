#pragma once

#include <bit>
#include <cstddef>

namespace sledsong::math {

/// Two AVX2 registers' worth, because each stick waits on the last and one register would leave the processor idle.
inline constexpr std::size_t lane_count = 8;

/// One number for each lane, in a form that code for any processor can share. Floats have twice the lanes.
template <class Number>
struct alignas(64) LaneArray {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constant, which the check can't see in a template.
    static constexpr std::size_t count = lane_count * sizeof(double) / sizeof(Number);

    // A plain array has no member functions that a file built for one processor could lend to the rest.
    Number lanes[count];  // NOLINT(modernize-avoid-c-arrays)
};

using LaneValues = LaneArray<double>;
using LaneFloats = LaneArray<float>;

/// Bit i stands for lane i.
using LaneBits = unsigned;

template <class Visit>
void for_each_bit(unsigned bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace sledsong::math
