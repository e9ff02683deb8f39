#include "listen/manner.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::listen {

Manner manner_of(std::span<const Voice::Step> steps) {
    constexpr double longest_counted_wait_seconds = 2;
    constexpr double uneven_ratio = 1.4;
    constexpr double legato_share_of_wait = 0.7;
    Manner manner;
    const double per_note = 1.0 / count_of(steps);
    const double per_move = 1.0 / std::max(1, count_of(steps) - 1);
    double last_wait = 0;
    for (int i = 0; i < count_of(steps); ++i) {
        const Note& note = *steps[i].note;
        manner.mean_pitch += per_note * note.pitch;
        manner.mean_velocity += per_note * note.velocity;
        manner.chord_share += per_note * (steps[i].thickness > 1);
        if (i == 0) continue;
        const Note& before = *steps[i - 1].note;
        const int semitones = std::abs(note.pitch - before.pitch);
        const double wait = note.onset_seconds - before.onset_seconds;
        manner.same_share += per_move * (semitones == 0);
        manner.step_share += per_move * (semitones >= 1 && semitones <= 4);
        manner.leap_share += per_move * (semitones > 7);
        manner.legato_share += per_move * (before.duration_seconds > legato_share_of_wait * wait);
        manner.active_seconds += std::min(wait, longest_counted_wait_seconds);
        if (i > 1) {
            manner.return_share += per_move * (semitones > 0 && note.pitch == steps[i - 2].note->pitch);
            manner.uneven_share += per_move * (wait > uneven_ratio * last_wait || last_wait > uneven_ratio * wait);
        }
        last_wait = wait;
    }
    if (manner.active_seconds > 0) manner.notes_per_second = (count_of(steps) - 1) / manner.active_seconds;
    return manner;
}

}  // namespace sledsong::listen
