#pragma once

#include <cstddef>

namespace sledsong::hearing {

/// A matrix whose numbers lie at any spacing.
struct Spaced {
    const float* first = nullptr;
    std::ptrdiff_t row_step = 0;
    std::ptrdiff_t column_step = 1;
};

struct ProductSize {
    int rows = 0;  ///< A multiple of 4.
    int inner = 0;
    int columns = 0;  ///< A multiple of 16.
};

/// Adds `left` times `right` to `sums`. The last two lie row after row. Each sum takes its terms in order, so every
/// processor gives the same bits.
void add_product(Spaced left, const float* right, float* sums, ProductSize size);

}  // namespace sledsong::hearing
