#pragma once

#include <bit>
#include <cstdint>

namespace sledsong::hearing {

/// A logarithm to base 2 that is exact at its powers and the same on every build.
inline float doublings(float ratio) {
    const auto bits = std::bit_cast<std::int32_t>(ratio);
    const float part = static_cast<float>(bits & 0x7F'FFFF) * 0x1p-23F;
    return static_cast<float>((bits >> 23) - 127) + part + 0.3466F * part * (1 - part);
}

}  // namespace sledsong::hearing
