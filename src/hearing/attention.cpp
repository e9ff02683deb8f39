#include "hearing/attention.hpp"

#include <algorithm>

namespace sledsong::hearing {
namespace {

constexpr int window_frames = 3 * Attention::block_frames;
constexpr float hopeless_odds = -12;

}  // namespace

Attention::Attention(const Sound& sound, const Ear& ear)
    : sound_(sound),
      ear_(ear),
      tones_(window_frames, heard_pitch_count, tone::count),
      summary_(window_frames, 1, ear.events.front().inputs) {
    take_in(-block_frames);
    take_in(0);
}

bool Attention::advance() {
    first_frame_ += block_frames;
    if (first_frame_ >= sound_.frame_count()) return false;
    take_in(first_frame_ + block_frames);
    if (sound_.level_of(first_frame_, end_frame()) > 0) events_ = run(ear_.events, summary_);
    return true;
}

void Attention::take_in(int first_frame) {
    constexpr int last_block = window_frames - block_frames;
    for (Plane* plane : {&tones_, &summary_})
        std::copy(plane->at(block_frames), plane->at(window_frames), plane->at(0));
    std::fill(summary_.at(last_block), summary_.at(window_frames), 0.0F);
    for (int frame = last_block; frame < window_frames; ++frame) std::ranges::fill(tones_.run(frame), hopeless_odds);
    if (sound_.level_of(first_frame, first_frame + block_frames) == 0) return;

    const int reach = reach_of(ear_.tones);
    const int count = std::min(block_frames, (sound_.frame_count() - first_frame + 3) / 4 * 4);
    Spectrogram shown = spectrogram_of(sound_, first_frame - reach, count + 2 * reach);
    const Plane tones = run(ear_.tones, std::move(shown.semitones));
    const Plane summary = summary_of(tones, shown.bands);
    std::copy(summary.at(reach), summary.at(reach + count), summary_.at(last_block));
    for (int frame = 0; frame < count; ++frame) {
        for (int row = 0; row < heard_pitch_count; ++row)
            std::copy_n(tones.at(reach + frame, row), tone::count, tones_.at(last_block + frame, row));
    }
}

}  // namespace sledsong::hearing
