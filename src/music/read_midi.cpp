#include <fmt/core.h>

#include <algorithm>

#include "music/beats.hpp"
#include "music/chunks.hpp"
#include "music/events.hpp"
#include "music/names.hpp"
#include "music/notes.hpp"
#include "music/parts.hpp"
#include "music/seating.hpp"
#include "music/sung_words.hpp"
#include "sledsong/song.hpp"

namespace sledsong {
namespace {

void warn_of_header(const music::Chunks& chunks, std::vector<std::string>& warnings) {
    if (chunks.format > 2) {
        warnings.push_back(fmt::format("MIDI format {} is unknown; it was read as format 1", chunks.format));
    }
    if (chunks.format == 0 && chunks.tracks.size() > 1) {
        warnings.push_back(fmt::format("format 0 allows one track; these {} play together", chunks.tracks.size()));
    }
    if (chunks.tracks.size() != chunks.stated_track_count) {
        warnings.push_back(fmt::format("the header counts {} tracks, but the file holds {}", chunks.stated_track_count,
                                       chunks.tracks.size()));
    }
}

/// One wrong byte in a delta time can put hours between two notes.
void warn_of_silence(const std::vector<Note>& notes, std::vector<std::string>& warnings) {
    constexpr double suspect_gap_seconds = 600;
    const auto before = std::ranges::adjacent_find(
        notes, [](const Note& a, const Note& b) { return b.onset_seconds - a.onset_seconds > suspect_gap_seconds; });
    if (before == notes.end()) return;
    warnings.push_back(fmt::format("no note starts between {:.0f} s and {:.0f} s; the file may be damaged",
                                   before->onset_seconds, std::next(before)->onset_seconds));
}

}  // namespace

Result<Song> read_midi(std::string_view bytes) { return read_midi(bytes, {}); }

Result<Song> read_midi(std::string_view bytes, const TextDecoder& decode) {
    if (bytes.size() > max_midi_bytes) {
        return Error{fmt::format("larger than the limit of {} MB for a MIDI file", max_midi_bytes >> 20U)};
    }
    music::DamageLog damage;
    const Result<music::Chunks> chunks = music::find_chunks(bytes, damage);
    if (!chunks) return chunks.error();
    const Result<music::Sequence> sequence = music::read_events(*chunks, damage);
    if (!sequence) return sequence.error();

    Song song{.warnings = damage.warnings()};
    song.parts = music::find_parts(*sequence);
    music::name_song(sequence->tracks, decode, song);
    music::time_notes(*sequence, song);
    music::write_out_lyrics(*sequence, decode, song);
    song.beats = music::stated_beats(*sequence);
    warn_of_header(*chunks, song.warnings);
    warn_of_silence(song.notes, song.warnings);
    if (music::Seating(song).crowded())
        song.warnings.emplace_back(
            "it has more instruments than the synthesiser has channels, so some will sound wrong");
    return song;
}

}  // namespace sledsong
