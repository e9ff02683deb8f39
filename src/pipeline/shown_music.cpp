#include "pipeline/shown_music.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "listen/harmony.hpp"
#include "music/lyric_lines.hpp"
#include "track/limits.hpp"

namespace sledsong::pipeline {
namespace {

constexpr int highest_bass_pitch = 57;

/// So many notes of a role are kept in each slot of frames.
struct Allowance {
    int slot_frames = 1;
    int notes = 1;
};

constexpr Allowance allowance_of(Role role) {
    switch (role) {
    case Role::bass: return {3, 1};
    case Role::drum: return {3, 2};
    case Role::voice: return {6, 4};
    default: return {};
    }
}

std::pair<double, double> excerpt_seconds_of(const Settings& settings) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    return {settings.from_seconds.value_or(-endless), settings.to_seconds.value_or(endless)};
}

int frames_in(double seconds) {
    return static_cast<int>(std::clamp<double>(std::round(seconds * frames_per_second), -1, track::most_frames + 1));
}

bool leads(const Note& note, std::span<const listen::Chord> chords) {
    const auto chord = std::ranges::lower_bound(chords, note.onset_seconds, {}, &listen::Chord::seconds);
    return chord != chords.end() && chord->seconds == note.onset_seconds && chord->pitch == note.pitch &&
           chord->part == note.part && (chord->lead == listen::Lead::tune || chord->lead == listen::Lead::riff);
}

/// A low note is the bass unless a lower one starts with it, or has lately started and still sounds.
void find_bass(std::vector<ShownNote>& notes) {
    constexpr int together_frames = 1;
    constexpr int lately_frames = 16;
    ShownNote* bass = nullptr;
    for (ShownNote& note : notes) {
        if (note.role != Role::voice || note.pitch > highest_bass_pitch) continue;
        const int age = bass == nullptr ? track::most_frames : note.frame - bass->frame;
        if (age <= together_frames && note.pitch < bass->pitch) {
            bass->role = Role::voice;
        } else if (age <= together_frames ||
                   (age < lately_frames && note.pitch > bass->pitch + (age + 2 < bass->held_frames ? 0 : 12))) {
            continue;
        }
        note.role = Role::bass;
        bass = &note;
    }
}

/// `thinning` widens the slots.
void keep_loudest(std::vector<ShownNote>& notes, int thinning) {
    const auto slot_of = [&](const ShownNote& note) {
        return std::pair(note.role, note.frame / (allowance_of(note.role).slot_frames * thinning));
    };
    std::ranges::stable_sort(notes, {},
                             [&](const ShownNote& note) { return std::pair(slot_of(note), -note.velocity); });
    std::vector<ShownNote> kept;
    std::size_t slot_start = 0;
    for (const ShownNote& note : notes) {
        if (kept.empty() || slot_of(kept.back()) != slot_of(note)) slot_start = kept.size();
        const std::span<const ShownNote> slot = std::span(kept).subspan(slot_start);
        const auto is_doubled = [&](const ShownNote& other) {
            return other.pitch == note.pitch && std::abs(other.frame - note.frame) <= 1;
        };
        if (std::ssize(slot) < allowance_of(note.role).notes && std::ranges::none_of(slot, is_doubled))
            kept.push_back(note);
    }
    std::ranges::sort(kept, {}, [](const ShownNote& note) { return std::tuple(note.frame, note.role, note.pitch); });
    notes = std::move(kept);
}

}  // namespace

Lyrics shown_lyrics_of(const Lyrics& lyrics, const Choreography& choreography) {
    const auto [from_seconds, to_seconds] = excerpt_seconds_of(choreography.settings);
    return music::lyrics_in_ride(lyrics, choreography.music_start_seconds, from_seconds, to_seconds);
}

ShownMusic shown_music_of(const Song& song, const listen::Listening& heard, const Choreography& choreography) {
    constexpr std::size_t most_notes = 200'000;
    const auto [from_seconds, to_seconds] = excerpt_seconds_of(choreography.settings);
    const auto first = std::ranges::lower_bound(song.notes, from_seconds, {}, &Note::onset_seconds);
    const std::span<const Note> excerpt(
        first, std::ranges::lower_bound(first, song.notes.end(), to_seconds, {}, &Note::onset_seconds));
    const auto frame_at = [&](double seconds) { return frames_in(seconds + choreography.music_start_seconds); };

    ShownMusic shown{.lyrics = shown_lyrics_of(song.lyrics, choreography)};
    for (const Note& note : excerpt) {
        const Role role = note.drum ? Role::drum : leads(note, heard.chords) ? Role::tune : Role::voice;
        shown.notes.push_back({role, frame_at(note.onset_seconds),
                               note.duration_seconds > 0 ? frames_in(std::min(note.duration_seconds, 30.0)) : 0,
                               std::min<int>(note.pitch, 127), std::clamp<int>(note.velocity, 1, 127)});
    }
    find_bass(shown.notes);
    for (const auto& [seconds, root, velocity] : listen::harmony_of(excerpt))
        shown.notes.push_back({Role::chord, frame_at(seconds), 0, root, std::clamp(velocity, 1, 127)});
    std::erase_if(shown.notes, [](const ShownNote& note) { return note.frame < 0 || note.frame > track::most_frames; });
    for (int thinning = 1; thinning == 1 || shown.notes.size() > most_notes; thinning *= 2)
        keep_loudest(shown.notes, thinning);
    if (shown.notes.empty()) return shown;

    for (int second = 0; second <= shown.notes.back().frame / frames_per_second; ++second) {
        const double intensity = heard.arc.intensity_at(second - choreography.music_start_seconds);
        shown.intensity_percents.push_back(static_cast<int>(std::lround(100 * intensity)));
    }
    shown.climax_frame = std::clamp(frame_at(heard.chords[heard.arc.climax_chord].seconds), 0, track::most_frames);
    return shown;
}

}  // namespace sledsong::pipeline
