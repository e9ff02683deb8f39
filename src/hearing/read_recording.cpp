#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "hearing/onsets.hpp"
#include "hearing/pitches.hpp"
#include "hearing/pulse.hpp"
#include "sledsong/recording.hpp"

namespace sledsong {
namespace {

enum HeardPart : std::uint32_t { treble, bass, percussion };

/// Shares the onset's loudness among the tones that stand out and its noise.
void add_notes(const hearing::Onset& onset, double duration_seconds, hearing::Tones tones, std::vector<Note>& notes) {
    constexpr int bass_drum = 36;
    constexpr int snare = 38;
    // The ear follows a tune over a bass that is much stronger.
    const bool has_treble = tones.treble.salience >= 0.15 * tones.bass.salience;
    const bool has_bass = tones.bass.salience > 0.4 * tones.treble.salience;
    const int count = has_treble + has_bass + onset.noisy;
    const auto add = [&](HeardPart part, int pitch) {
        notes.push_back({.onset_seconds = onset.seconds,
                         .duration_seconds = duration_seconds,
                         .part = part,
                         .pitch = static_cast<std::uint8_t>(pitch),
                         .velocity = static_cast<std::uint8_t>(1 + std::lround(126 * onset.loudness / count)),
                         .drum = part == percussion});
    };
    if (has_treble) add(treble, tones.treble.pitch);
    if (has_bass) add(bass, tones.bass.pitch);
    if (onset.noisy) add(percussion, has_bass ? bass_drum : snare);
}

/// Leaves out the parts that have no notes, as a MIDI file's song does.
void list_parts(Song& song) {
    constexpr int drum_channel = 9;
    for (const auto& [heard, name] : {std::pair(treble, "Treble"), {bass, "Bass"}, {percussion, "Percussion"}}) {
        const auto index = static_cast<std::uint32_t>(song.parts.size());
        const int channel = heard == percussion ? drum_channel : static_cast<int>(heard);
        Part part{.name = name, .channel = channel, .drums = heard == percussion};
        for (Note& note : song.notes) {
            if (note.part != heard) continue;
            note.part = index;
            note.channel = static_cast<std::uint8_t>(channel);
            ++part.note_count;
        }
        if (part.note_count > 0) song.parts.push_back(part);
    }
}

}  // namespace

Result<Song> read_recording(std::span<const std::int16_t> samples) {
    if (samples.size() > std::size_t{max_recording_seconds} * recording_samples_per_second) {
        return Error{fmt::format("the recording is longer than the limit of {} minutes", max_recording_seconds / 60)};
    }
    const hearing::Novelty novelty = hearing::novelty_of(samples);
    const std::vector<hearing::Onset> onsets = hearing::find_onsets(novelty);
    Song song{.is_heard = true};
    hearing::PitchFinder finder;
    for (std::size_t i = 0; i < onsets.size(); ++i) {
        const double gap_seconds = i + 1 < onsets.size() ? onsets[i + 1].seconds - onsets[i].seconds : 1;
        add_notes(onsets[i], std::min(gap_seconds, 1.0), finder.tones_at(samples, onsets[i].seconds), song.notes);
    }
    list_parts(song);
    if (!song.notes.empty()) song.beats = hearing::find_beats(novelty, song.notes);
    return song;
}

}  // namespace sledsong
