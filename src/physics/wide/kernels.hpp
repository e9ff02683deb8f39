#pragma once

#include <cstdint>

namespace sledsong::physics {

struct Batch;
struct RoughBatch;

enum class Simd : std::uint8_t { none, baseline, avx2 };

/// The widest that this processor has.
Simd best_simd();

/// Each does one frame for every lane. Every processor's give the same bits.
struct Kernels {
    void (*exact)(Batch&);
    void (*rough)(RoughBatch&);
};

Kernels kernels_for(Simd simd);

Kernels kernels_without_simd();
Kernels baseline_kernels();
Kernels avx2_kernels();

}  // namespace sledsong::physics
