#include "listen/metre.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sledsong::listen {
namespace {

/// A chord this much ahead of a beat still belongs to it.
constexpr double early_beats = 0.07;

/// Quarters and thirds of a beat. With this tolerance, 36 % of chords would fit them by chance.
constexpr auto subdivisions = std::to_array({0.0, 1.0 / 4, 1.0 / 3, 1.0 / 2, 2.0 / 3, 3.0 / 4});
constexpr double fit_beats = 0.03;
/// Music full of tuplets fits no grid, but a score still has notes right on its beats. By chance, under 30 % would.
constexpr double on_beat_seconds = 0.005;
constexpr double doubtful_fit = 0.45;
constexpr double certain_fit = 0.6;

bool fits_grid(double phase) {
    return std::ranges::any_of(subdivisions, [&](double place) { return std::abs(phase - place) <= fit_beats; });
}

double stress_at(double phase, bool starts_bar, bool halves_bar) {
    if (phase <= early_beats) return starts_bar ? 1 : halves_bar ? 0.75 : 0.6;
    return std::abs(phase - 0.5) <= early_beats ? 0.25 : 0;
}

/// Whether the beat is the third of four.
bool halves_bar(const std::vector<Beat>& beats, std::size_t beat) {
    return beat >= 2 && beat + 2 < beats.size() && beats[beat - 2].starts_bar && beats[beat + 2].starts_bar;
}

}  // namespace

Metre find_metre(const Onsets& onsets, const std::vector<Beat>& beats) {
    Metre metre{.stress = std::vector<double>(onsets.size())};
    if (beats.size() < 2) return metre;

    std::size_t beat = 0;
    int fitting = 0;
    int sounding_beats = 1;
    int struck_beats = 0;
    for (int i = 0; i < count_of(onsets); ++i) {
        const auto phase = [&] {
            return (onsets[i].seconds - beats[beat].seconds) / (beats[beat + 1].seconds - beats[beat].seconds);
        };
        const std::size_t last_beat = beat;
        while (beat + 2 < beats.size() && phase() >= 1 - early_beats) ++beat;
        metre.stress[i] = stress_at(phase(), beats[beat].starts_bar, halves_bar(beats, beat));
        fitting += fits_grid(phase());
        sounding_beats += i > 0 && beat != last_beat;
        struck_beats += std::abs(onsets[i].seconds - beats[beat].seconds) <= on_beat_seconds;
    }
    const double fit =
        std::max(static_cast<double>(fitting) / count_of(onsets), static_cast<double>(struck_beats) / sounding_beats);
    metre.trust = std::clamp((fit - doubtful_fit) / (certain_fit - doubtful_fit), 0.0, 1.0);
    return metre;
}

}  // namespace sledsong::listen
