#include "cues/score.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cues/parts.hpp"
#include "sledsong/line.hpp"
#include "track/limits.hpp"

namespace sledsong::cues {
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

}  // namespace

Result<Score> Score::of(const Song& song, const Settings& settings) {
    if (song.notes.empty()) return Error{"the song has no notes"};
    const Result<std::vector<bool>> followed = choose_parts(song.parts, settings.parts);
    if (!followed) return followed.error();
    const std::span<const Note> excerpt = excerpt_of(song.notes, settings);
    if (excerpt.empty()) {
        return Error{fmt::format("no note starts between --from and --to; the song's notes run from {:.2f} to {:.2f} s",
                                 song.notes.front().onset_seconds, song.notes.back().onset_seconds)};
    }

    std::vector<Note> notes;
    for (const Note& note : excerpt) {
        // A song that a program has built need not list its parts.
        if (note.part < followed->size() ? (*followed)[note.part] : settings.parts.empty()) notes.push_back(note);
    }
    if (notes.empty()) return Error{"the chosen --parts have no notes between --from and --to"};
    const double minutes = (excerpt.back().onset_seconds - excerpt.front().onset_seconds) / 60;
    if (minutes > longest_minutes) {
        return Error{fmt::format("the song lasts {:.0f} minutes, past the limit of {}; choose an excerpt with --to",
                                 std::ceil(minutes), longest_minutes)};
    }
    const double start_seconds = music_start_for(notes.front(), excerpt.front());
    const double last_frame = std::ceil((excerpt.back().onset_seconds + start_seconds) * frames_per_second);
    return Score(std::move(notes), start_seconds, static_cast<int>(last_frame));
}

Score Score::with_only(std::vector<Note> notes) const {
    return {std::move(notes), music_start_seconds_, last_note_frame_};
}

Score::Score(std::vector<Note> notes, double music_start_seconds, int last_note_frame)
    : notes_(std::move(notes)),
      velocity_before_{0},
      music_start_seconds_(music_start_seconds),
      last_note_frame_(last_note_frame) {
    velocity_before_.reserve(notes_.size() + 1);
    for (const Note& note : notes_) velocity_before_.push_back(velocity_before_.back() + note.velocity);
}

int Score::frame_at(double seconds) const {
    return static_cast<int>(std::round((seconds + music_start_seconds_) * frames_per_second));
}

std::span<const Note> Score::notes_near(int frame, double reach_seconds) const {
    const auto offset_seconds = [&](const Note& note) {
        return note.onset_seconds + music_start_seconds_ - static_cast<double>(frame) / frames_per_second;
    };
    return {std::ranges::lower_bound(notes_, -reach_seconds, {}, offset_seconds),
            std::ranges::upper_bound(notes_, reach_seconds, {}, offset_seconds)};
}

double Score::loudness_near(int frame, double reach_seconds) const {
    const std::span<const Note> near = notes_near(frame, reach_seconds);
    const auto first = static_cast<std::size_t>(near.data() - notes_.data());
    return velocity_before_[first + near.size()] - velocity_before_[first];
}

}  // namespace sledsong::cues
