#include <fmt/core.h>

#include "commands.hpp"
#include "endings.hpp"
#include "input.hpp"
#include "output.hpp"
#include "track_output.hpp"

namespace sledsong::cli {

ExitStatus run_convert(const ConvertRequest& request, const Inputs& inputs) {
    const std::string& path = request.output_path;
    const std::optional<TrackFormat> format = format_named_by(path);
    if (!format) return complain(path, wrong_ending(path, ".track.json or .trk"));
    if (const auto fault = check_output(path, inputs)) return complain(path, *fault);
    Result<Track> track = load_track(request.track_path, request.physics);
    if (!track) return complain(request.track_path, track.error());
    if (const auto fault = save_track(*std::move(track), *format, path)) return complain(path, *fault);
    if (path != standard_output) fmt::print("Saved {}\n", printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
