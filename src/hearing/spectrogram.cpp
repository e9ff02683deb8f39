#include "hearing/spectrogram.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace sledsong::hearing {
namespace {

using Points = std::array<float, spectrum_points>;

/// One frame through each window.
struct Views {
    Points longest{};  ///< Parts the bass's semitones.
    Points middle{};
    Points side{};
    Points brief{};  ///< Times an attack, and follows a voice's glide.
};

class Windows {
public:
    Views at(const Sound& sound, int frame) {
        constexpr int reach = 3 * hops_per_second / 2;
        const float faintest = (sound.level_of(frame - reach, frame + reach) + sound.loud_level() / 50) / 80;
        Views views;
        std::ranges::copy(longest_.at(sound, frame, faintest), views.longest.begin());
        std::ranges::copy(middle_.at(sound, frame, faintest), views.middle.begin());
        if (sound.is_stereo()) std::ranges::copy(side_.at(sound, frame, faintest), views.side.begin());
        std::ranges::copy(brief_.at(sound, frame, faintest), views.brief.begin());
        return views;
    }

private:
    Spectrum longest_{4096, 1};
    Spectrum middle_{2048, 1};
    Spectrum side_{2048, -1};
    Spectrum brief_{1024, 1};
};

std::span<const float> near(const Points& points, int point, int reach) {
    return {points.begin() + std::max(point - reach, 0), points.begin() + std::min(point + reach + 1, spectrum_points)};
}

float most_near(const Points& points, int point) { return std::ranges::max(near(points, point, 1)); }

/// Past the neighbours too, so that vibrato is not heard as a new note.
float growth_at(const Points& now, const Points& before, int point) {
    return std::max(now[point] - most_near(before, point), 0.0F);
}

/// From 0 for what is in the middle or in one channel's recording, to 1 for what is at the side.
float width_at(const Views& views, int point) {
    return std::clamp(1 + (most_near(views.side, point) - most_near(views.middle, point)) / 4, 0.0F, 1.25F) *
           std::min(most_near(views.side, point), 1.0F);
}

void show_semitones(const Views& now, const Views& earlier, float* cell) {
    for (int row = 0; row < spectrum_semitones; ++row) {
        const int point = row * points_per_semitone + 1;
        const std::span<const float> octave = near(now.middle, point, 6 * points_per_semitone);
        const float ground = std::accumulate(octave.begin(), octave.end(), 0.0F) / static_cast<float>(octave.size());
        float growth = 0;
        float brief_growth = 0;
        for (int i = point - 1; i <= point + 1; ++i) {
            *cell++ = (now.middle[i] - ground) / 2;
            *cell++ = (now.brief[i] - ground) / 2;
            growth = std::max(growth, growth_at(now.middle, earlier.middle, i));
            brief_growth = std::max(brief_growth, growth_at(now.brief, earlier.brief, i));
        }
        for (const float value : {(most_near(now.longest, point) - ground) / 2, ground / 2 - 1,
                                  2 * width_at(now, point), growth, brief_growth, static_cast<float>(row - 45) / 30})
            *cell++ = std::min(value, 3.9F);
    }
}

/// The lowest are five semitones wide, and the highest two.
void show_bands(const Views& now, const Views& earlier, float* cell) {
    constexpr int band_count = band_channels / 3;
    const auto first_of = [](int band) {
        return band * spectrum_points * (3 * band_count - band) / (2 * band_count * band_count);
    };
    for (int band = 0; band < band_count; ++band) {
        float strength = 0;
        float growth = 0;
        float centred = 0;
        for (int point = first_of(band); point < first_of(band + 1); ++point) {
            strength += now.brief[point] / 3;
            growth += 2 * growth_at(now.brief, earlier.brief, point);
            centred += std::max(now.middle[point] - now.side[point], 0.0F) / 2;
        }
        for (const float sum : {strength, growth, centred})
            *cell++ = std::min(sum / static_cast<float>(first_of(band + 1) - first_of(band)) - 0.5F, 3.9F);
    }
}

}  // namespace

Spectrogram spectrogram_of(const Sound& sound, int first_frame, int frame_count) {
    Spectrogram shown{Plane(frame_count, spectrum_semitones, semitone_channels), Plane(frame_count, 1, band_channels)};
    Windows windows;
    std::array<Views, 2> earlier{windows.at(sound, first_frame - 2), windows.at(sound, first_frame - 1)};
    for (int frame = 0; frame < frame_count; ++frame) {
        const Views now = windows.at(sound, first_frame + frame);
        show_semitones(now, earlier[frame % 2], shown.semitones.at(frame));
        show_bands(now, earlier[frame % 2], shown.bands.at(frame));
        earlier[frame % 2] = now;
    }
    return shown;
}

}  // namespace sledsong::hearing
