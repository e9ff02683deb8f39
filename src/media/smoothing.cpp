#include "media/smoothing.hpp"

#include <libyuv/convert_from_argb.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace sledsong::media {
namespace {

constexpr int least_contrast = 12;
constexpr int longest_step_px = 12;

/// A pixel's neighbour across an edge, and how much of that it should take, in 256ths.
struct Blend {
    std::ptrdiff_t across = 0;
    int share = 0;
};

/// `room` is how far the picture goes from the pixel: left, right, up and down.
Blend blend_for(const std::uint8_t* at, std::ptrdiff_t row, int contrast, const std::array<int, 4>& room) {
    const auto bend = [](const std::uint8_t* middle, std::ptrdiff_t step) {
        return std::abs(middle[-step] + middle[step] - 2 * middle[0]);
    };
    const bool level = bend(at - 1, row) + 2 * bend(at, row) + bend(at + 1, row) >=
                       bend(at - row, 1) + 2 * bend(at, 1) + bend(at + row, 1);
    const std::ptrdiff_t along = level ? 1 : row;
    std::ptrdiff_t across = level ? row : 1;
    if (std::abs(at[-across] - at[0]) > std::abs(at[across] - at[0])) across = -across;

    // The nearer that it is to the end at which the edge steps its way, the more of it the edge covers.
    const int sum = at[0] + at[across];
    const int rise = at[across] - at[0];
    std::array<int, 2> reaches{};
    std::array<int, 2> changes{};
    for (const int end : {0, 1}) {
        const int most = std::min(longest_step_px, room[(level ? 0 : 2) + end]);
        const std::uint8_t* next = at;
        while (reaches[end] < most && 2 * std::abs(changes[end]) < std::abs(rise)) {
            next += end == 0 ? -along : along;
            changes[end] = next[0] + next[across] - sum;
            ++reaches[end];
        }
    }
    const std::size_t nearer = reaches[0] < reaches[1] ? 0 : 1;
    const bool steps_its_way = 2 * std::abs(changes[nearer]) >= std::abs(rise) && changes[nearer] * rise > 0;
    const int edge =
        steps_its_way ? 128 - 128 * (2 * reaches[nearer] - 1) / std::max(1, reaches[0] + reaches[1] - 1) : 0;

    // A speck has no steps, and is softened by how far it stands out.
    const int round = at[-1] + at[1] + at[-row] + at[row];
    const int standing = std::min(256, 64 * std::abs(round - 4 * at[0]) / contrast);
    return {across, std::max(edge, standing * standing / 600)};
}

std::uint32_t blended(std::uint32_t own, std::uint32_t other, std::uint32_t share) {
    const auto part = [&](std::uint32_t mask) {
        return ((own & mask) * (256 - share) + (other & mask) * share) >> 8U & mask;
    };
    return part(0xff00ffU) | part(0xff00U);
}

}  // namespace

void smooth_edges(std::span<const std::uint32_t> jagged, scene::Size size, std::span<std::uint32_t> pixels) {
    const int width = size.width_px;
    const int height = size.height_px;
    std::vector<std::uint8_t> levels(jagged.size());
    libyuv::ARGBToJ400(reinterpret_cast<const std::uint8_t*>(jagged.data()), 4 * width, levels.data(), width, width,
                       height);
    std::ranges::copy(jagged, pixels.begin());
    std::vector<std::uint8_t> contrasts(width);
    for (int y = 1; y + 1 < height; ++y) {
        const std::ptrdiff_t first = std::ptrdiff_t{y} * width;
        const std::uint8_t* const row = &levels[first];
        for (int x = 1; x + 1 < width; ++x) {
            contrasts[x] = std::max({row[x], row[x - 1], row[x + 1], row[x - width], row[x + width]}) -
                           std::min({row[x], row[x - 1], row[x + 1], row[x - width], row[x + width]});
        }
        for (int x = 1; x + 1 < width; ++x) {
            if (contrasts[x] < least_contrast) continue;
            const auto [across, share] = blend_for(row + x, width, contrasts[x], {x, width - 1 - x, y, height - 1 - y});
            pixels[first + x] = blended(jagged[first + x], jagged[first + x + across], share);
        }
    }
}

}  // namespace sledsong::media
