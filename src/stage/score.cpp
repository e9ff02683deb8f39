#include "stage/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "listen/parts.hpp"
#include "listen/ranks.hpp"
#include "settings/voices.hpp"
#include "track/limits.hpp"

namespace sledsong::stage {
namespace {

/// The longest track, less a minute for the run-up and the run-out.
constexpr int longest_minutes = track::most_frames / frames_per_second / 60 - 1;

std::span<const Note> excerpt_of(const std::vector<Note>& notes, const Settings& settings) {
    const double to_seconds = settings.to_seconds.value_or(std::numeric_limits<double>::infinity());
    const auto first = std::ranges::lower_bound(notes, settings.from_seconds.value_or(0), {}, &Note::onset_seconds);
    return {first, std::ranges::upper_bound(first, notes.end(), to_seconds, {}, &Note::onset_seconds)};
}

/// The run-up ends on his first note, unless that would cut off what other parts play before it.
double music_start_for(const Note& first_followed, const Note& first_heard) {
    constexpr double run_up_seconds = static_cast<double>(run_up_frames) / frames_per_second;
    constexpr double longest_lead_in_seconds = 1.5;
    const bool enters_late = first_followed.onset_seconds - first_heard.onset_seconds > longest_lead_in_seconds;
    // In whole milliseconds, so that the figure that a user copies into another program is the exact one.
    return std::round((run_up_seconds - (enters_late ? first_heard : first_followed).onset_seconds) * 1000) / 1000;
}

/// Points each candidate of a phrase that has come back to the one at the same place in its first hearing.
void link_echoes(Candidates& candidates, const listen::Listening& heard, const Score& score) {
    constexpr int slack_frames = 3;
    const auto frame_of = [&](int phrase) {
        return phrase < count_of(heard.phrases)
                   ? score.frame_at(heard.chords[heard.phrases[phrase].first_chord].seconds)
                   : candidates.back().hit.frame + 1;
    };
    for (int phrase = 0; phrase < count_of(heard.phrases); ++phrase) {
        const std::optional<int> echo_of = heard.phrases[phrase].echo_of;
        if (!echo_of) continue;
        // The tempo may wander, so each match is the start for the next.
        int shift = frame_of(phrase) - frame_of(*echo_of);
        const int end = first_candidate_from(candidates, frame_of(phrase + 1));
        for (int i = first_candidate_from(candidates, frame_of(phrase)); i < end; ++i) {
            Hit& hit = candidates[i].hit;
            const Hit& match = candidates[first_candidate_from(candidates, hit.frame - shift - slack_frames)].hit;
            if (std::abs(hit.frame - shift - match.frame) > slack_frames) continue;
            shift = hit.frame - match.frame;
            hit.echo_frame = match.echo_frame;
        }
    }
}

}  // namespace

Result<std::vector<Note>> notes_to_follow(const Song& song, const Settings& settings) {
    const std::vector<std::string> voices = settings::voices_in(settings.voices);
    if (voices.empty()) return listen::notes_to_follow(song, settings.parts);
    return listen::notes_to_follow(song, fmt::to_string(fmt::join(voices, ",")), "--voices");
}

Result<Score> Score::of(const Song& song, const Settings& settings) {
    if (song.notes.empty()) return Error{"the song has no notes"};
    const std::span<const Note> excerpt = excerpt_of(song.notes, settings);
    if (excerpt.empty()) {
        return Error{fmt::format("no note starts between --from and --to; the song's notes run from {:.2f} to {:.2f} s",
                                 song.notes.front().onset_seconds, song.notes.back().onset_seconds)};
    }
    const double minutes = (excerpt.back().onset_seconds - excerpt.front().onset_seconds) / 60;
    if (minutes > longest_minutes) {
        return Error{fmt::format("the song lasts {:.0f} minutes, past the limit of {}; choose an excerpt with --to",
                                 std::ceil(minutes), longest_minutes)};
    }
    const Result<std::vector<Note>> followed = notes_to_follow(song, settings);
    if (!followed) return followed.error();
    const std::span<const Note> notes = excerpt_of(*followed, settings);
    if (notes.empty()) return Error{"the chosen parts have no notes between --from and --to"};
    const double start_seconds = music_start_for(notes.front(), excerpt.front());
    const double last_frame = std::ceil((excerpt.back().onset_seconds + start_seconds) * frames_per_second);
    return Score{{notes.begin(), notes.end()}, start_seconds, static_cast<int>(last_frame)};
}

int Score::frame_at(double seconds) const {
    return static_cast<int>(std::round((seconds + music_start_seconds) * frames_per_second));
}

Candidates candidates_in(const listen::Listening& voice, const listen::Listening& whole, const Score& score) {
    Candidates candidates;
    for (const listen::Chord& chord : voice.chords) {
        const int frame = score.frame_at(chord.seconds);
        const Candidate candidate{
            {.frame = frame,
             .note_seconds = chord.seconds,
             .on_tune = chord.lead == listen::Lead::tune,
             .pitch = chord.pitch,
             .held_frames = static_cast<int>(std::lround(std::min(chord.held_seconds, 3600.0) * frames_per_second)),
             .strength = chord.strength,
             .weight = chord.weight,
             .energy = whole.arc.energy_at(chord.seconds),
             .intensity = whole.arc.intensity_at(chord.seconds),
             .echo_frame = frame},
            chord.lead != listen::Lead::none,
            chord.pitched};
        if (candidates.empty() || candidates.back().hit.frame < frame) {
            candidates.push_back(candidate);
        } else if (candidate.leads && !candidates.back().leads && candidates.back().hit.frame == frame) {
            candidates.back() = candidate;
        }
    }
    link_echoes(candidates, voice, score);
    return candidates;
}

int first_candidate_from(const Candidates& candidates, int frame) {
    const auto frame_of = [](const Candidate& candidate) { return candidate.hit.frame; };
    return static_cast<int>(std::ranges::lower_bound(candidates, frame, {}, frame_of) - candidates.begin());
}

Candidate candidate_on(int frame, double seconds, const Candidates& candidates) {
    Candidate candidate = candidates[std::min(first_candidate_from(candidates, frame), count_of(candidates) - 1)];
    if (candidate.hit.frame != frame) {
        candidate.hit.frame = candidate.hit.echo_frame = frame;
        candidate.hit.note_seconds = seconds;
    }
    return candidate;
}

Hits hits_on(const Candidates& candidates, const std::vector<int>& chosen) {
    constexpr int octave = 12;
    Hits hits;
    std::vector<double> strengths;
    const Candidate* last = nullptr;
    for (const int index : chosen) {
        const Candidate& next = candidates[index];
        hits.push_back(next.hit);
        strengths.push_back(next.hit.strength);
        if (last != nullptr && last->pitched && next.pitched)
            hits.back().step_semitones = std::clamp(next.hit.pitch - last->hit.pitch, -octave, octave);
        last = &next;
    }
    strengths = listen::ranks_of(std::move(strengths));
    for (std::size_t i = 0; i < hits.size(); ++i) hits[i].strength = strengths[i];
    return hits;
}

}  // namespace sledsong::stage
