#pragma once

#include <filesystem>
#include <vector>

#include "math/random.hpp"
#include "sledsong/recording.hpp"

/// Sound, and what a studio does to it.
namespace sledsong::bench {

inline constexpr int sample_rate = recording_samples_per_second;

/// Left and right by turns.
using Stereo = std::vector<float>;

inline std::size_t pick(math::Random& random, std::size_t count) { return random.next() % count; }
double gain_of(double decibels);

/// The files under a folder, at any depth and by name.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// Empty if ffmpeg cannot read it.
Stereo decoded(const std::filesystem::path& path);

/// So many seconds of it, played `speed` times as fast.
Stereo stretch_of(const Stereo& sound, double from_seconds, double seconds, double speed);

/// Where it sounds, and without the deep bass.
double level_of(const Stereo& sound);

void add(Stereo& sum, const Stereo& sound, double gain);

/// Raises or cuts a few bands at random.
void equalise(Stereo& sound, double most_decibels, math::Random& random);

/// Adds a room of any size.
void reverberate(Stereo& sound, double wet_share, math::Random& random);

/// As a finished record might have it: coloured, limited, perhaps dull, hissing or in mono.
std::vector<std::int16_t> mastered(Stereo sound, math::Random& random);

}  // namespace sledsong::bench
