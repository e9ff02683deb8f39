#pragma once

#include "hearing/ear.hpp"

namespace sledsong::hearing {

/// What the ear makes of one block of frames after another, each with the blocks on either side. So its memory is the
/// same for a sound of any length.
class Attention {
public:
    static constexpr int block_frames = 600;

    Attention(const Sound& sound, const Ear& ear);

    /// Moves to the next block, or at first to the first. False past the end.
    bool advance();

    int first_frame() const { return first_frame_; }
    int end_frame() const { return std::min(first_frame_ + block_frames, sound_.frame_count()); }
    const Sound& sound() const { return sound_; }

    /// As logarithms of odds.
    float odds(event::Channel channel, int frame) const { return events_.at(place_of(frame))[channel]; }
    float odds(tone::Channel channel, int frame, int row) const { return tones_.at(place_of(frame), row)[channel]; }

private:
    int place_of(int frame) const { return frame - first_frame_ + block_frames; }
    void take_in(int first_frame);

    const Sound& sound_;
    const Ear& ear_;
    int first_frame_ = -block_frames;
    Plane tones_;
    Plane summary_;
    Plane events_;
};

}  // namespace sledsong::hearing
