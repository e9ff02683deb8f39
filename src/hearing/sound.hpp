#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sledsong/recording.hpp"

namespace sledsong::hearing {

inline constexpr int hop_samples = 441;
inline constexpr int hops_per_second = recording_samples_per_second / hop_samples;

/// One channel, or two by turns. Beyond its ends it is silent.
class Sound {
public:
    Sound(std::span<const std::int16_t> samples, int channel_count);

    /// The middle of frame `n` is at hop `n`.
    int frame_count() const { return static_cast<int>(levels_.size()); }
    bool is_stereo() const { return channel_count_ == 2; }

    /// Whether it is cut out of a longer one. A note that starts with the file still takes a millisecond to rise.
    bool starts_abruptly() const;

    /// Half the sum of the channels or, for a `sign` of -1, half their difference. Full scale is 1.
    void mix(std::ptrdiff_t first_sample, int sign, std::span<float> mixed) const;

    /// Of the frames from `first` up to `end`, with the bass counting for little, as it does to the ear.
    float level_of(int first, int end) const;

    /// That of its loud passages. Never so low that the hiss of an empty recording would count as music.
    float loud_level() const { return loud_level_; }

    /// The same two with all of the bass, which makes a drop.
    float power_of(int first, int end) const;
    float loud_power() const { return loud_power_; }

private:
    std::span<const std::int16_t> samples_;
    int channel_count_;
    std::vector<float> levels_;
    std::vector<float> powers_;
    float loud_level_;
    float loud_power_;
};

}  // namespace sledsong::hearing
