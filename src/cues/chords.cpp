#include "cues/chords.hpp"

#include <algorithm>
#include <array>

#include "cues/ranks.hpp"

namespace sledsong::cues {
namespace {

constexpr double chord_spread_seconds = 0.035;
constexpr double longest_heard_silence_seconds = 0.5;

/// Bass drums, snares, toms and crashes carry the beat; hi-hats, rides and shakers only fill it in.
double prominence_of(const Note& note) {
    constexpr auto accents = std::to_array({35, 36, 38, 39, 40, 41, 43, 45, 47, 48, 49, 50, 52, 55, 57});
    return !note.drum || std::ranges::binary_search(accents, note.pitch) ? 1 : 0.35;
}

/// When each pitch stops sounding.
class HeldPitches {
public:
    void hold(const Note& note) {
        constexpr double ringing_seconds = 1.5;  // By then even a held note has ceased to lead.
        if (note.drum) return;
        double& until = until_seconds_[note.pitch % until_seconds_.size()];
        until = std::max(until, note.onset_seconds + std::min(note.duration_seconds, ringing_seconds));
    }

    bool any_above(int pitch, double seconds) const {
        constexpr double legato_overlap_seconds = 0.06;
        const auto above = std::span(until_seconds_).subspan(pitch % until_seconds_.size() + 1);
        return std::ranges::any_of(above, [&](double until) { return until > seconds + legato_overlap_seconds; });
    }

private:
    std::array<double, 128> until_seconds_{};
};

Chord chord_of(std::span<const Note> notes) {
    const Note& lead = *std::ranges::max_element(notes, {}, [](const Note& note) {
        return std::pair(!note.drum, note.drum ? note.velocity * prominence_of(note) : note.pitch);
    });
    Chord chord{.seconds = notes.front().onset_seconds, .pitch = lead.pitch, .pitched = !lead.drum};
    for (const Note& note : notes) chord.loudness += note.velocity * prominence_of(note);
    return chord;
}

void rank_energy(const Score& score, Chords& chords) {
    std::vector<double> loudness;
    loudness.reserve(chords.size());
    for (const Chord& chord : chords) loudness.push_back(score.loudness_near(chord.frame, energy_reach_seconds));
    const std::vector<double> ranks = ranks_of(std::move(loudness));
    for (std::size_t i = 0; i < chords.size(); ++i) chords[i].energy = ranks[i];
}

}  // namespace

Chords find_chords(const Score& score) {
    Chords chords;
    HeldPitches held;
    for (auto first = score.notes().begin(); first != score.notes().end();) {
        const auto end = std::find_if(first, score.notes().end(), [&](const Note& note) {
            return note.onset_seconds - first->onset_seconds >= chord_spread_seconds;
        });
        Chord chord = chord_of({first, end});
        chord.frame = score.frame_at(chord.seconds);
        chord.tops_held_notes = chord.pitched && !held.any_above(chord.pitch, chord.seconds);
        if (!chords.empty()) {
            chord.heard_seconds = chords.back().heard_seconds +
                                  std::min(chord.seconds - chords.back().seconds, longest_heard_silence_seconds);
        }
        chords.push_back(chord);
        for (; first != end; ++first) held.hold(*first);
    }
    rank_energy(score, chords);
    return chords;
}

int first_chord_from(const Chords& chords, int frame) {
    return static_cast<int>(std::ranges::lower_bound(chords, frame, {}, &Chord::frame) - chords.begin());
}

}  // namespace sledsong::cues
