#include "labelled.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "listen/audible.hpp"

namespace sledsong::bench {
namespace {

bool tune_has(const std::vector<TuneNote>& tune, double seconds, auto fits) {
    constexpr double slack_seconds = 0.012;
    return std::any_of(std::ranges::lower_bound(tune, seconds - slack_seconds, {}, &TuneNote::seconds),
                       std::ranges::upper_bound(tune, seconds + slack_seconds, {}, &TuneNote::seconds), fits);
}

Labelled moved(Labelled piece, math::Random& random) {
    const int semitones = static_cast<int>(random.between(0, 13)) - 8;
    const double stretch = random.between(0.7, 1.25);
    for (Note& note : piece.song.notes) {
        note.onset_seconds *= stretch;
        note.duration_seconds *= stretch;
        if (!note.drum) note.pitch = static_cast<std::uint8_t>(std::clamp(note.pitch + semitones, 0, 127));
    }
    for (Beat& beat : piece.song.beats) beat.seconds *= stretch;
    for (TuneNote& note : piece.tune) note = {note.seconds * stretch, note.pitch + semitones};
    return piece;
}

/// As a player would give it, who brings the tune out only a little.
Labelled with_loose_touch(Labelled piece, math::Random& random) {
    for (Note& note : piece.song.notes) {
        note.velocity =
            static_cast<std::uint8_t>(40 + note.velocity / 3.0 + 6 * piece.is_tune(note) + random.between(0, 20));
    }
    return piece;
}

Labelled in_one_part(Labelled piece) {
    std::vector<Note> notes;
    for (Note note : piece.song.notes) {
        note.part = 0;
        const auto first = std::ranges::lower_bound(notes, note.onset_seconds, {}, &Note::onset_seconds);
        if (std::ranges::find(first, notes.end(), note.pitch, &Note::pitch) == notes.end()) notes.push_back(note);
    }
    piece.song.notes = std::move(notes);
    return piece;
}

/// The right hand has the tune, and the left the notes below `lowest_right_pitch`. A soloist may take the tune instead.
Labelled in_parts(Labelled piece, int lowest_right_pitch, bool soloist) {
    for (Note& note : piece.song.notes) {
        note.part = piece.is_tune(note) ? 2 * soloist : note.pitch < lowest_right_pitch;
    }
    return piece;
}

}  // namespace

bool Labelled::doubles_tune(const Note& note) const {
    return tune_has(tune, note.onset_seconds, [&](TuneNote other) { return (other.pitch - note.pitch) % 12 == 0; });
}

bool Labelled::is_tune(const Note& note) const {
    return tune_has(tune, note.onset_seconds, [&](TuneNote other) { return other.pitch == note.pitch; });
}

std::vector<Labelled> read_labelled(const std::filesystem::path& folder) {
    std::vector<Labelled> pieces;
    std::error_code fault;
    for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
        if (entry.path().extension() != ".mid") continue;
        std::ostringstream bytes;
        bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
        Result<Song> song = read_midi(bytes.str());
        std::ifstream table(std::filesystem::path(entry.path()).replace_extension(".tune.tsv"));
        std::string header;
        if (!song || !std::getline(table, header)) continue;
        Labelled piece{.name = entry.path().stem(), .song = std::move(*song)};
        piece.song.notes = listen::audible_notes(piece.song);
        TuneNote note;
        for (double length = 0; table >> note.seconds >> length >> note.pitch;) piece.tune.push_back(note);
        std::ranges::stable_sort(piece.tune, {}, &TuneNote::seconds);
        if (!piece.tune.empty() && !piece.song.notes.empty()) pieces.push_back(std::move(piece));
    }
    std::ranges::sort(pieces, {}, &Labelled::name);
    return pieces;
}

Labelled without_touch(Labelled piece) {
    for (Note& note : piece.song.notes) note.velocity = 80;
    return piece;
}

std::vector<Labelled> arrangements_of(const Labelled& original, math::Random& random) {
    std::vector<Labelled> all{original, moved(original, random), moved(without_touch(original), random)};
    const Labelled played = with_loose_touch(original, random);
    if (original.song.parts.size() > 1) {
        all.push_back(moved(in_one_part(played), random));
    } else {
        all.push_back(moved(played, random));
        all.push_back(moved(in_parts(without_touch(original), 64, false), random));
        all.push_back(moved(in_parts(played, 55, true), random));
    }
    return all;
}

}  // namespace sledsong::bench
