#include "oscillators.hpp"

#include <algorithm>
#include <complex>

#include "math/trig.hpp"

namespace sledsong::bench {
namespace {

struct Patch {
    math::Random random;
    int harmonics = random.chance(0.25) ? 1 : random.chance(0.3) ? 3 : 16;
    int harmonic_step = random.chance(0.3) ? 2 : 1;
    double dullness = random.between(0.8, 2);
    double attack_seconds = random.chance(0.7) ? 0.001 : random.between(0.005, 0.05);
    double fading = random.chance(0.4) ? 0 : random.between(1, 18);  ///< Each second.
    double closing = random.chance(0.5) ? 0 : random.between(0, 3);  ///< More fading for each harmonic.
    double release_seconds = random.between(0.005, 0.15);
    double detuning = random.chance(0.7) ? 0 : random.between(0.001, 0.008);
};

void add_partial(Stereo& sound, std::size_t side, const Note& note, const Patch& patch, int harmonic) {
    const double hertz =
        harmonic * 440 * std::exp2((note.pitch - 69) / 12.0) * (1 + (side == 0 ? -patch.detuning : patch.detuning));
    if (hertz > 0.48 * sample_rate) return;
    const double kept = std::exp(-(patch.fading + patch.closing * (harmonic - 1)) / sample_rate);
    const double released = std::exp(-3 / patch.release_seconds / sample_rate);
    const std::complex<double> turn = std::polar(1.0, math::full_turn * hertz / sample_rate);
    std::complex<double> swing{std::pow(note.velocity / 127.0, 2) * std::pow(harmonic, -patch.dullness) / 8, 0};
    const auto first = static_cast<std::size_t>(note.onset_seconds * sample_rate);
    for (std::size_t i = 0; 2 * (first + i) < sound.size() && std::norm(swing) > 1e-10; ++i) {
        const double seconds = static_cast<double>(i) / sample_rate;
        sound[2 * (first + i) + side] +=
            static_cast<float>(swing.imag() * std::min(seconds / patch.attack_seconds, 1.0));
        swing *= turn * (seconds < note.duration_seconds ? kept : kept * released);
    }
}

}  // namespace

Stereo oscillated(const Song& song, double seconds, math::Random random) {
    Stereo sound(2 * static_cast<std::size_t>(seconds * sample_rate));
    for (const Note& note : song.notes) {
        const Patch patch{random.branch(note.channel)};
        for (int harmonic = 1; harmonic <= patch.harmonics; harmonic += patch.harmonic_step) {
            for (const std::size_t side : {0, 1}) add_partial(sound, side, note, patch, harmonic);
        }
    }
    return sound;
}

}  // namespace sledsong::bench
