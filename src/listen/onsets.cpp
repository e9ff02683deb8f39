#include "listen/onsets.hpp"

#include <algorithm>
#include <array>

namespace sledsong::listen {
namespace {

constexpr double chord_spread_seconds = 0.035;

double heard_velocity(const Note& note) { return note.velocity * (!note.drum || carries_beat(note) ? 1 : 0.35); }

Onset onset_of(std::span<const Note> notes) {
    Onset onset{.seconds = notes.front().onset_seconds, .notes = notes};
    onset.top = &*std::ranges::max_element(notes, {}, [](const Note& note) {
        return std::pair(!note.drum, note.drum ? heard_velocity(note) : note.pitch);
    });
    for (const Note& note : notes) {
        onset.pitched_count += !note.drum;
        onset.loudness += heard_velocity(note);
    }
    return onset;
}

}  // namespace

Onsets find_onsets(std::span<const Note> notes) {
    Onsets onsets;
    for (auto first = notes.begin(); first != notes.end();) {
        const auto end = std::find_if(first + 1, notes.end(), [&](const Note& note) {
            return note.onset_seconds - first->onset_seconds >= chord_spread_seconds;
        });
        onsets.push_back(onset_of({first, end}));
        first = end;
    }
    return onsets;
}

int first_onset_from(const Onsets& onsets, double seconds) {
    return static_cast<int>(std::ranges::lower_bound(onsets, seconds, {}, &Onset::seconds) - onsets.begin());
}

bool carries_beat(const Note& drum) {
    constexpr auto accents = std::to_array({35, 36, 38, 39, 40, 41, 43, 45, 47, 48, 49, 50, 52, 55, 57});
    return std::ranges::binary_search(accents, drum.pitch);
}

}  // namespace sledsong::listen
