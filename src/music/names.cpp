#include "music/names.hpp"

#include <algorithm>
#include <array>

#include "music/instruments.hpp"
#include "text/text.hpp"

namespace sledsong::music {
namespace {

/// What sequencers write where nobody typed a name, without numbers and punctuation.
constexpr auto placeholders = std::to_array<std::string_view>(
    {"", "conductor", "conductor track", "control track", "master track", "midi", "new song", "no name", "none", "seq",
     "sequence", "soft karaoke", "staff", "tempo", "tempo track", "track", "unnamed", "untitled", "words"});

/// Empty for a placeholder such as "Track 3".
std::string meaningful(std::string_view bytes, const TextDecoder& decode) {
    const std::string name = text::printable(decode ? decode(bytes) : bytes);
    std::string words = text::lower_case(name);
    std::erase_if(words, [](char c) { return c > ' ' && c < 'a'; });
    return std::ranges::find(placeholders, text::trimmed(words)) == placeholders.end() ? name : "";
}

std::string karaoke_title(const std::vector<TrackText>& tracks, const TextDecoder& decode) {
    const auto titled = std::ranges::find_if(tracks, [](const TrackText& text) { return !text.karaoke_title.empty(); });
    return titled == tracks.end() ? "" : meaningful(titled->karaoke_title, decode);
}

std::string part_name(const Part& part, const TrackText& text, bool shares_track, const TextDecoder& decode) {
    std::string name = meaningful(text.name, decode);
    if (name.empty() && !shares_track) name = meaningful(text.instrument, decode);
    std::string instrument(part.drums ? "Drums" : instrument_name(part.program));
    if (name.empty()) return instrument;
    return shares_track ? name + ": " + instrument : name;
}

}  // namespace

void name_song(const std::vector<TrackText>& tracks, const TextDecoder& decode, Song& song) {
    if (tracks.empty()) return;
    std::vector<int> parts_in_track(tracks.size());
    for (const Part& part : song.parts) ++parts_in_track[part.track];

    // The first track's name is the song's, unless that track is one player among others.
    const bool first_names_song = tracks.size() == 1 || parts_in_track[0] == 0;
    song.title = karaoke_title(tracks, decode);
    if (song.title.empty() && first_names_song) song.title = meaningful(tracks[0].name, decode);

    for (Part& part : song.parts) {
        TrackText text = tracks[part.track];
        if (part.track == 0 && first_names_song) text.name = {};
        part.name = part_name(part, text, parts_in_track[part.track] > 1, decode);
    }
    if (text::is_legible(song.title) && std::ranges::all_of(song.parts, text::is_legible, &Part::name)) return;
    song.warnings.emplace_back(
        decode
            ? "its names are not all in the encoding that --text-encoding names"
            : "its names are not UTF-8; give their encoding with --text-encoding, such as windows-1252 or shift_jis");
}

}  // namespace sledsong::music
