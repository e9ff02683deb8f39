#include "listen/singers.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "listen/audible.hpp"
#include "listen/hints.hpp"
#include "listen/manner.hpp"

namespace sledsong::listen {
namespace {

// A claim counts how plainly a voice is a singer's. Its terms are set by judgement, as too few bands are labelled to
// fit them.
constexpr double least_claim = 1;
/// Another voice with a claim so near the best shares the tune.
constexpr double sharing_claim = 1.2;
constexpr double name_claim = 3;
constexpr double lyrics_claim = 5;
/// Less agreement with the lyrics is had by any part that keeps the beat.
constexpr double chance_lyrics_hint = 0.5;
/// Outside a band, names and lyrics must give a voice this much.
constexpr double least_stated_claim = 1.5;
/// A part that leaps more often plays two lines at once.
constexpr double most_leap_share = 0.3;
constexpr int fewest_sung_notes = 8;
constexpr int most_singers = 4;

/// 0 at `low`, 1 at `high`, and no further either way.
double ramp(double value, double low, double high) { return std::clamp((value - low) / (high - low), 0.0, 1.0); }

bool is_bass_guitar(int program) { return program >= 32 && program <= 39; }

/// Strings, the brass, and the woodwind without saxophones.
bool is_orchestral(int program) {
    return (program >= 40 && program <= 49) || (program >= 56 && program <= 60) || (program >= 68 && program <= 73);
}

bool is_band(const Onsets& onsets, const Candidates& candidates, const Song& song) {
    constexpr double least_beat_share = 0.2;
    constexpr int fewest_in_orchestra = 8;
    const auto voices_that = [&](auto test) {
        return std::ranges::count_if(candidates.voices, [&](const Voice& voice) {
            return voice.part < song.parts.size() && test(song.parts[voice.part].program);
        });
    };
    const auto beats = std::ranges::count_if(onsets, [](const Onset& onset) {
        return std::ranges::any_of(onset.notes, [](const Note& note) { return note.drum && carries_beat(note); });
    });
    const bool has_kit = static_cast<double>(beats) >= least_beat_share * count_of(onsets);
    return count_of(candidates.voices) >= 3 && voices_that(is_orchestral) < fewest_in_orchestra &&
           (has_kit || voices_that(is_bass_guitar) > 0);
}

/// The share of its notes after which a singer could breathe.
double breath_share(const Voice& voice, const Manner& manner) {
    int breaths = 0;
    for (int i = 1; i < count_of(voice.steps); ++i) {
        const Note& before = *voice.steps[i - 1].note;
        const double wait_seconds = voice.steps[i].note->onset_seconds - before.onset_seconds;
        breaths += wait_seconds > 0.6 && wait_seconds * manner.notes_per_second > 1.5;
    }
    return static_cast<double>(breaths) / count_of(voice.steps);
}

double claim_of_manner(const Voice& voice, const Manner& manner, double song_seconds) {
    const double active_share = manner.active_seconds / song_seconds;
    double claim = 0;
    claim += 1.5 * ramp(manner.step_share, 0.1, 0.45);
    claim += 1.0 * ramp(manner.uneven_share, 0.1, 0.45);
    claim += 1.0 * ramp(breath_share(voice, manner), 0.01, 0.08);
    claim -= 2.0 * ramp(manner.chord_share, 0.15, 0.9);
    claim -= 1.5 * ramp(manner.same_share, 0.5, 0.85);
    claim -= 1.0 * ramp(manner.leap_share, 0.08, most_leap_share);
    claim -= 4.0 * ramp(manner.mean_pitch, 60, 42);
    claim -= 1.0 * ramp(manner.mean_pitch, 80, 92);
    claim -= 2.5 * ramp(manner.notes_per_second, 1.5, 0.6);
    claim -= 1.5 * ramp(manner.notes_per_second, 3.5, 7);
    claim -= 3.0 * ramp(active_share, 0.5, 0.05);
    return claim;
}

/// What the networks made of it, and how loud the file has it.
struct Standing {
    double belief = 0;
    double level = 0;
};

Standing standing_of(const Voice& voice, const Tune& tune, const Faders& faders) {
    Standing standing;
    for (const Voice::Step& step : voice.steps) {
        standing.belief += tune.beliefs[step.candidate] / count_of(voice.steps);
        standing.level += step.note->velocity * faders.level_of(*step.note) / count_of(voice.steps);
    }
    return standing;
}

int name_hint_of(const Voice& voice, const Song& song) {
    return voice.part < song.parts.size() ? name_hint(song.parts[voice.part]) : 0;
}

double stated_claim(const Voice& voice, const Song& song) {
    return name_claim * name_hint_of(voice, song) +
           lyrics_claim * ramp(lyrics_hint(voice, song.syllable_seconds), chance_lyrics_hint, 1);
}

/// By custom, a karaoke file has the singer on its fourth channel.
double claim_of_setting(const Part& part) { return 0.8 * instrument_hint(part) + 0.5 * (part.channel == 3); }

}  // namespace

Singers find_singers(const Onsets& onsets, const Tune& tune, const Song& song) {
    const std::vector<Voice>& voices = tune.candidates.voices;
    if (voices.size() < 2) return {};
    const bool band = is_band(onsets, tune.candidates, song);
    const Faders faders(song);
    std::vector<Standing> standings;
    double mean_level = 1;
    for (const Voice& voice : voices) {
        standings.push_back(standing_of(voice, tune, faders));
        mean_level += standings.back().level / count_of(voices);
    }

    std::vector<std::pair<double, int>> claims;
    for (int i = 0; i < count_of(voices); ++i) {
        const Manner manner = manner_of(voices[i].steps);
        const double stated = stated_claim(voices[i], song);
        if (count_of(voices[i].steps) < fewest_sung_notes || manner.leap_share > most_leap_share) continue;
        if (!band && stated < least_stated_claim) continue;
        double claim = stated + claim_of_manner(voices[i], manner, onsets.back().seconds - onsets.front().seconds);
        claim += 2 * standings[i].belief + 2 * ramp(standings[i].level / mean_level, 0.5, 1.5) - 2;
        if (voices[i].part < song.parts.size()) claim += claim_of_setting(song.parts[voices[i].part]);
        if (claim >= least_claim) claims.emplace_back(claim, i);
    }
    std::ranges::stable_sort(claims, std::greater{}, &std::pair<double, int>::first);
    Singers singers{.in_band = band && !claims.empty()};
    for (const auto& [claim, voice] : claims) {
        const bool shares = claim >= claims.front().first - sharing_claim || name_hint_of(voices[voice], song) > 0;
        if (shares && count_of(singers.voices) < most_singers) singers.voices.push_back(voice);
    }
    return singers;
}

}  // namespace sledsong::listen
