#include <array>

#include "sledsong/track.hpp"
#include "track/read_json.hpp"
#include "track/trk/trk.hpp"

namespace sledsong {

Result<Track> read_track(std::string_view bytes) {
    using namespace std::string_view_literals;
    // What people hand over by mistake, known by its first bytes.
    constexpr auto other_formats = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"MThd", "this is a MIDI file, not a track"},
        {"RIFF", "this is a music file, not a track"},
        {"\0\xBF"sv, "this is a Flash .sol file, which Sledsong cannot read; open it in linerider.com, and save it"},
        {"\xFF\xFE", "the text is UTF-16; save it as UTF-8"},
        {"\xFE\xFF", "the text is UTF-16; save it as UTF-8"},
    });
    if (bytes.empty()) return Error{"the file is empty"};
    for (const auto& [magic, message] : other_formats) {
        if (bytes.starts_with(magic)) return Error{std::string(message)};
    }
    return bytes.starts_with(track::trk_magic) ? track::read_trk(bytes) : track::read_json_track(bytes);
}

}  // namespace sledsong
