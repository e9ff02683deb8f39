#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "scene/draw_list.hpp"

namespace sledsong::testing {

/// Follows a video of 40 frames a second by WCAG 2.3.1. A flash is two opposing changes of relative luminance by 0.1,
/// of which the darker side is under 0.8. What flashes together, over three times a second, must be under a quarter of
/// any ninth of the picture.
class FlashMeter {
public:
    explicit FlashMeter(scene::Size size)
        : size_(size), spots_(static_cast<std::size_t>(size.width_px) * size.height_px) {
        for (int level = 0; level < 256; ++level)
            linear_.push_back(level <= 10 ? level / 255.0 / 12.92 : std::pow((level / 255.0 + 0.055) / 1.055, 2.4));
    }

    /// Gives the greatest share of a ninth that has flashed too often in the last second, and has just changed one way.
    /// Things that pass make spots flash out of step, which one cut does not bring into step: so as much must have
    /// changed together four times.
    double add(std::span<const std::uint32_t> pixels) {
        std::array<Cells, 2> shares{};
        std::array<Cells, 2> changed{};
        for (int i = 0; i < std::ssize(spots_); ++i) {
            const std::uint32_t pixel = pixels[i];
            Spot& spot = spots_[i];
            spot.follow(0.2126 * linear_[pixel >> 16U & 255U] + 0.7152 * linear_[pixel >> 8U & 255U] +
                        0.0722 * linear_[pixel & 255U]);
            const int cell =
                i / size_.width_px * cells / size_.height_px * cells + i % size_.width_px * cells / size_.width_px;
            if (spot.changes % 4 == 0) continue;
            const double share = 9.0 / static_cast<double>(spots_.size());
            changed[spot.way > 0 ? 1 : 0][cell] += share;
            if (std::popcount(spot.changes) > 6) shares[spot.way > 0 ? 1 : 0][cell] += share;
        }
        double worst = 0;
        for (const int way : {0, 1}) {
            together_[way].push_back(fullest_ninth_of(changed[way]));
            worst = std::max(worst, std::min(fullest_ninth_of(shares[way]), fourth_peak_of(together_[way])));
        }
        return worst;
    }

private:
    static constexpr int cells = 12;
    using Cells = std::array<double, std::size_t{cells} * cells>;

    static double fullest_ninth_of(const Cells& shares) {
        double fullest = 0;
        for (int corner = 0; corner < cells * (cells - 3); ++corner) {
            double share = 0;
            for (int cell = 0; cell < 16 && corner % cells <= cells - 4; ++cell)
                share += shares[corner + cell / 4 * cells + cell % 4];
            fullest = std::max(fullest, share);
        }
        return fullest;
    }

    /// In the last second.
    static double fourth_peak_of(std::span<const double> all) {
        const std::span<const double> last = all.last(std::min<std::size_t>(all.size(), 42));
        std::vector<double> peaks(4);
        for (std::size_t i = 0; i < last.size(); ++i) {
            if ((i == 0 || last[i] > last[i - 1]) && (i + 1 == last.size() || last[i] >= last[i + 1]))
                peaks.push_back(last[i]);
        }
        std::ranges::sort(peaks);
        return peaks[peaks.size() - 4];
    }

    struct Spot {
        double low = 1;
        double high = 0;
        int way = 0;
        std::uint64_t changes = 0;  ///< A bit for each of the last frames.

        void follow(double light) {
            low = std::min(low, light);
            high = std::max(high, light);
            const bool rises = way <= 0 && light - low >= 0.1 && low < 0.8;
            const bool falls = way >= 0 && high - light >= 0.1 && light < 0.8;
            changes = (changes << 1U | (rises || falls ? 1U : 0U)) & ((std::uint64_t{1} << 40U) - 1);
            if (rises || falls) {
                way = rises ? 1 : -1;
                low = high = light;
            }
        }
    };

    scene::Size size_;
    std::vector<Spot> spots_;
    std::vector<double> linear_;
    std::array<std::vector<double>, 2> together_;  ///< For falls and rises, on each frame.
};

}  // namespace sledsong::testing
