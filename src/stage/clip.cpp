#include "stage/clip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "settings/opening.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {
namespace {

/// The notes of one chord may start so far apart.
constexpr double chord_seconds = 0.03;
constexpr double longest_snap_seconds = 2;
constexpr double shortest_tail_seconds = 1.5;
constexpr double longest_tail_seconds = 10;

struct Clip {
    int first_chord = 0;
    int last_chord = 0;
    double merit = 0;
};

class Cutting {
public:
    Cutting(const listen::Listening& heard, const Settings& settings)
        : heard_(heard), chords_(heard.chords), settings_(settings), closings_(chords_.size()) {
        for (int i = 1; i <= count_of(heard.phrases); ++i) {
            const bool last = i == count_of(heard.phrases);
            int chord = (last ? count_of(chords_) : heard.phrases[i].first_chord) - 1;
            while (chord > 0 && chords_[chord].lead == listen::Lead::none) --chord;
            closings_[chord] = last ? 1.5 : heard.phrases[i].section != heard.phrases[i - 1].section ? 1.3 : 1;
        }
        thrills_.push_back(0);
        for (int i = 0; i + 1 < count_of(chords_); ++i) {
            const listen::Chord& chord = chords_[i];
            const double thrill = heard.arc.intensity_at(chord.seconds) + heard.arc.energy_at(chord.seconds) / 2;
            thrills_.push_back(thrills_.back() + thrill * std::min(chords_[i + 1].seconds - chord.seconds, 1.5));
        }
    }

    int chord_from(double seconds) const {
        return static_cast<int>(std::ranges::lower_bound(chords_, seconds, {}, &listen::Chord::seconds) -
                                chords_.begin());
    }

    /// The best that begins on the chord. None if the music ends too soon.
    std::optional<Clip> clip_from(int first) const {
        const int lead_frames = settings_.opening == Opening::cold ? settings::cold_lead_frames : run_up_frames;
        const double end_seconds =
            chords_[first].seconds + *settings_.length_seconds - 1.0 * lead_frames / frames_per_second;
        const double limit_seconds = settings_.to_seconds.value_or(end_seconds);
        const double best_tail_seconds = std::min(settings_.ending == Ending::reveal ? 2.3 : 1.9,
                                                  shortest_tail_seconds + *settings_.length_seconds / 20);
        std::optional<Clip> best;
        for (int last = std::max(first, chord_from(end_seconds - longest_tail_seconds)); last < count_of(chords_);
             ++last) {
            const listen::Chord& chord = chords_[last];
            const double tail_seconds = end_seconds - chord.seconds;
            if (tail_seconds < shortest_tail_seconds || chord.seconds > limit_seconds) break;
            if (chord.lead == listen::Lead::none && last > first) continue;
            const double merit = closings_[last] + 0.1 * chord.weight + 0.2 * std::min(chord.held_seconds, 1.0) -
                                 0.4 * std::abs(tail_seconds - best_tail_seconds);
            if (!best || merit > best->merit) best = {first, last, merit};
        }
        return best;
    }

    /// Great music with a tune, which is heard more than once and so may be the chorus.
    double appeal_of(const Clip& clip, int phrase) const {
        const int section = heard_.phrases[phrase].section;
        const auto hearings =
            std::ranges::count(heard_.sections, heard_.sections[section].label, &listen::Section::label);
        const bool opens = heard_.sections[section].first_phrase == phrase;
        const bool has_climax =
            clip.first_chord < heard_.arc.climax_chord && heard_.arc.climax_chord <= clip.last_chord;
        return 2 * (thrills_[clip.last_chord] - thrills_[clip.first_chord]) / *settings_.length_seconds +
               (chords_[clip.first_chord].lead == listen::Lead::tune ? 0.5 : 0) + (opens ? 0.4 : 0) +
               (hearings > 1 ? 0.2 : 0) + (has_climax ? 0.3 : 0);
    }

    std::optional<Clip> best_clip() const {
        std::optional<Clip> best;
        for (int phrase = 0; phrase < count_of(heard_.phrases); ++phrase) {
            std::optional<Clip> clip = clip_from(heard_.phrases[phrase].first_chord);
            if (!clip) continue;
            // Whoever gives only its end wants it to end there.
            clip->merit += settings_.to_seconds ? (chords_[clip->last_chord].seconds - *settings_.to_seconds) / 2
                                                : appeal_of(*clip, phrase);
            if (!best || clip->merit > best->merit) best = clip;
        }
        return best;
    }

    std::optional<Clip> clip_near(double from_seconds) const {
        const auto off_seconds = [&](const listen::Phrase& phrase) {
            return std::abs(chords_[phrase.first_chord].seconds - from_seconds);
        };
        const listen::Phrase nearest = std::ranges::min(heard_.phrases, {}, off_seconds);
        const int first = off_seconds(nearest) <= longest_snap_seconds ? nearest.first_chord : chord_from(from_seconds);
        return first < count_of(chords_) ? clip_from(first) : std::nullopt;
    }

private:
    const listen::Listening& heard_;
    const std::vector<listen::Chord>& chords_;
    const Settings& settings_;
    std::vector<double> closings_;  ///< For each chord, how well it closes a phrase.
    std::vector<double> thrills_;   ///< The sum over the time before each chord.
};

}  // namespace

std::optional<Error> cut_to_length(const Song& song, Settings& settings) {
    const Result<std::vector<Note>> notes = notes_to_follow(song, settings);
    if (!notes) return notes.error();
    const listen::Listening heard = listen::listen_to(*notes, song);
    const Cutting cutting(heard, settings);
    const std::optional<Clip> clip =
        settings.from_seconds ? cutting.clip_near(*settings.from_seconds) : cutting.best_clip();
    const double last_seconds =
        std::min(notes->back().onset_seconds, settings.to_seconds.value_or(notes->back().onset_seconds));
    if (!clip) {
        const double first_seconds = settings.from_seconds.value_or(notes->front().onset_seconds);
        return Error{fmt::format(
            "the video would end in over {} s of silence: --length is {} s, and the notes run from {:.1f} to {:.1f} s",
            longest_tail_seconds, *settings.length_seconds, first_seconds, last_seconds)};
    }
    // Halfway to the chord beside it, at most.
    const auto edge = [&](int chord, int way) {
        const double seconds = heard.chords[chord].seconds;
        const bool outermost = chord + way < 0 || chord + way >= count_of(heard.chords);
        const double room = outermost ? chord_seconds : std::abs(heard.chords[chord + way].seconds - seconds) / 2;
        return std::max(0.0, std::round((seconds + way * std::min(chord_seconds, room)) * 1000) / 1000);
    };
    settings.from_seconds = edge(clip->first_chord, -1);
    settings.to_seconds = edge(clip->last_chord, 1);
    return std::nullopt;
}

}  // namespace sledsong::stage
