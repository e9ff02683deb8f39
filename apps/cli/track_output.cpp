#include "track_output.hpp"

#include "console.hpp"
#include "output.hpp"
#include "text/text.hpp"

namespace sledsong::cli {

std::optional<TrackFormat> format_named_by(const std::string& path) {
    const std::string name = text::folded(path);
    if (name.ends_with(".json") || path == standard_output) return TrackFormat::json;
    return name.ends_with(".trk") ? std::optional(TrackFormat::trk) : std::nullopt;
}

std::optional<Error> save_track(Track track, TrackFormat format, const std::string& path) {
    const Result<ConvertedTrack> converted = convert_track(std::move(track), format);
    if (!converted) return converted.error();
    for (const std::string& loss : converted->losses) warn(path, loss);
    return write_whole(path, converted->bytes);
}

}  // namespace sledsong::cli
