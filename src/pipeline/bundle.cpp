#include "pipeline/bundle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/text.hpp"

namespace sledsong::pipeline {
namespace {

constexpr std::string_view note_text = R"(The audio starts when the ride does, so its offset is 0 in every program.

linerider.com
1. Open {0}.track.json.
2. Load {1} as the audio, and leave its Start Time at 0. Opening a track clears the audio, so keep this order.
3. For Sledsong's camera, press Run Script, which is under Settings, Advanced.

Line Rider Advanced, its Community Edition and LROverhaul
1. Copy {1} into the program's Songs folder.
2. Load {0}.trk. The track names its song.
They show only the first rider, and draw all lines in one colour.

Scenery lines never change the ride. Any other line that he touches changes all that follows.
)";

}  // namespace

std::string bundle_name(std::string_view name) {
    // linerider.com cannot read a .trk file whose song has a name of 128 bytes.
    constexpr std::size_t most_bytes = 100;
    std::string safe = text::printable(name);
    const auto continues = [&](std::size_t i) { return (static_cast<unsigned char>(safe[i]) & 0xC0U) == 0x80; };
    std::size_t end = std::min(safe.size(), most_bytes);
    while (continues(end)) --end;
    safe.resize(end);
    std::ranges::replace_if(
        safe, [](char letter) { return std::string_view(R"(<>:"/\|?*)").find(letter) != std::string_view::npos; }, '_');
    return safe.empty() ? "song" : safe;
}

Result<Bundle> bundle_of(Track track, std::string_view name, std::string_view audio_ending) {
    const std::string audio_name = std::string(name).append(audio_ending);
    track.song = SongLink{audio_name};
    track.description = fmt::format("Load {} as the audio, with a Start Time of 0.", audio_name);
    Bundle bundle{.json = write_track(track), .note = fmt::format(note_text, name, audio_name)};
    Result<ConvertedTrack> trk = convert_track(std::move(track), TrackFormat::trk);
    if (!trk) return trk.error();
    bundle.trk = std::move(trk->bytes);
    return bundle;
}

}  // namespace sledsong::pipeline
