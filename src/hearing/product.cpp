#include "hearing/product.hpp"

#include <cstring>

namespace sledsong::hearing {
namespace {

constexpr int block_columns = 16;

/// Keeps a block of sums in eight registers.
template <int lanes>
[[gnu::always_inline]] inline void add_blocks(Spaced left, const float* right, float* sums, ProductSize size) {
    // NOLINTBEGIN(modernize-use-using, modernize-avoid-c-arrays): GCC drops the attribute from an alias or a template.
    typedef float Register [[gnu::vector_size(lanes * sizeof(float))]];
    constexpr int across = block_columns / lanes;
    constexpr int down = 8 / across;
    for (std::ptrdiff_t row = 0; row < size.rows; row += down) {
        for (int column = 0; column < size.columns; column += block_columns) {
            float* const corner = sums + row * size.columns + column;
            Register block[8];
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i)
                std::memcpy(&block[i], corner + i / across * size.columns + i % across * lanes, sizeof(Register));
            const float* factors = left.first + row * left.row_step;
            const float* terms = right + column;
            for (int k = 0; k < size.inner; ++k, factors += left.column_step, terms += size.columns) {
                Register term[across];
#pragma GCC unroll 8
                for (int i = 0; i < across; ++i) std::memcpy(&term[i], terms + i * lanes, sizeof(Register));
#pragma GCC unroll 8
                for (int i = 0; i < 8; ++i) block[i] += factors[i / across * left.row_step] * term[i % across];
            }
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i)
                std::memcpy(corner + i / across * size.columns + i % across * lanes, &block[i], sizeof(Register));
        }
    }
    // NOLINTEND(modernize-use-using, modernize-avoid-c-arrays)
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void add_wide_blocks(Spaced left, const float* right, float* sums, ProductSize size) {
    add_blocks<8>(left, right, sums, size);
}
#endif

}  // namespace

void add_product(Spaced left, const float* right, float* sums, ProductSize size) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return add_wide_blocks(left, right, sums, size);
#endif
    add_blocks<4>(left, right, sums, size);
}

}  // namespace sledsong::hearing
