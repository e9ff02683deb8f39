#include "lesson.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::bench {
namespace {

using hearing::hops_per_second;

void blur(double seconds, double blur_frames, auto answer_at) {
    const double middle = seconds * hops_per_second;
    for (int frame = std::max(static_cast<int>(middle) - 4, 0); frame < std::min<double>(middle + 5, lesson_frames);
         ++frame) {
        const auto answer = static_cast<Answer>(sure * std::exp(-std::pow((frame - middle) / blur_frames, 2) / 2));
        if (answer > 0) answer_at(frame) = std::max<Answer>(answer_at(frame) == unknown ? 0 : answer_at(frame), answer);
    }
}

void span_over(double from_seconds, double to_seconds, auto visit) {
    for (long frame = std::max(std::lround(from_seconds * hops_per_second), 0L);
         frame < std::min<long>(std::lround(to_seconds * hops_per_second), lesson_frames); ++frame)
        visit(frame);
}

std::int8_t byte_of(float value) {
    return static_cast<std::int8_t>(std::clamp(std::lrint(value * LessonFrame::steps), -127L, 127L));
}
float value_of(std::int8_t byte) { return static_cast<float>(byte) / LessonFrame::steps; }

}  // namespace

void Lesson::show(std::span<const std::int16_t> stereo) {
    const hearing::Spectrogram shown = spectrogram_of(hearing::Sound(stereo, 2), 0, lesson_frames);
    for (int frame = 0; frame < lesson_frames; ++frame) {
        std::ranges::transform(shown.semitones.run(frame), frames[frame].semitones.begin(), byte_of);
        std::ranges::transform(std::span(shown.bands.at(frame), hearing::band_channels), frames[frame].bands.begin(),
                               byte_of);
    }
}

void Lesson::forget_all() {
    for (LessonFrame& frame : frames) {
        for (auto& row : frame.tones) row.fill(unknown);
        frame.events.fill(unknown);
    }
}

void Lesson::know(hearing::tone::Channel channel) {
    for (LessonFrame& frame : frames) {
        for (auto& row : frame.tones) row[channel] = row[channel + 1] = 0;
    }
}

void Lesson::know(hearing::event::Channel channel) { fill(channel, 0, lesson_seconds, 0); }

void Lesson::mark(hearing::tone::Channel start, const Note& note, double blur_frames) {
    int row = note.pitch - hearing::lowest_heard_pitch;
    while (row < 0) row += 12;
    while (row >= hearing::heard_pitch_count) row -= 12;
    blur(note.onset_seconds, blur_frames, [&](int frame) -> Answer& { return frames[frame].tones[row][start]; });
    span_over(note.onset_seconds, note.onset_seconds + std::max(note.duration_seconds, 0.08),
              [&](long frame) { frames[frame].tones[row][start + 1] = sure; });
}

void Lesson::mark(hearing::event::Channel channel, double seconds, double blur_frames) {
    blur(seconds, blur_frames, [&](int frame) -> Answer& { return frames[frame].events[channel]; });
}

void Lesson::fill(hearing::event::Channel channel, double from_seconds, double to_seconds, Answer answer) {
    span_over(from_seconds, to_seconds, [&](long frame) { frames[frame].events[channel] = answer; });
}

hearing::Plane semitones_of(std::span<const LessonFrame> frames) {
    hearing::Plane plane(static_cast<int>(frames.size()), hearing::spectrum_semitones, hearing::semitone_channels);
    for (int frame = 0; frame < plane.frames(); ++frame)
        std::ranges::transform(frames[frame].semitones, plane.at(frame), value_of);
    return plane;
}

hearing::Plane bands_of(std::span<const LessonFrame> frames) {
    hearing::Plane plane(static_cast<int>(frames.size()), 1, hearing::band_channels);
    for (int frame = 0; frame < plane.frames(); ++frame)
        std::ranges::transform(frames[frame].bands, plane.at(frame), value_of);
    return plane;
}

}  // namespace sledsong::bench
