#include "sledsong/convert.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ride/ride.hpp"
#include "track/trk/trk.hpp"

namespace sledsong {
namespace {

/// Notes where the first rider's ride on `other` parts from `own`, and says whether it does.
bool note_difference(const ride::Ride& own, const Track& other, std::string_view who,
                     std::vector<std::string>& losses) {
    const ride::Ride theirs = ride::ride_track(other).front();
    const auto parting =
        std::ranges::mismatch(own.frames, theirs.frames, {}, &ride::Frame::centre, &ride::Frame::centre).in1;
    if (parting == own.frames.end() && own.hashes == theirs.hashes) return false;
    losses.push_back(fmt::format("{} will ride it differently from frame {}", who, parting - own.frames.begin()));
    return true;
}

ConvertedTrack as_json(Track track, const ride::Ride& own) {
    ConvertedTrack converted{write_track(track)};
    if (track.rules.grid == GridVersion::v6_0)
        converted.losses.emplace_back("no Line Rider of today opens a track on the 6.0 grid");
    if (track.rules.program != Program::web && !set_physics(track, "web"))
        note_difference(own, track, "linerider.com", converted.losses);
    return converted;
}

Result<ConvertedTrack> as_trk(Track track, const ride::Ride& own) {
    // Line Rider Advanced refuses a file that allows remounting, so that is asked for only where it could matter.
    if (!own.crash_frame && track.rules.program == Program::web) {
        for (RiderStart& rider : track.riders) rider.remount = Remount::never;
    }
    ConvertedTrack converted = track::write_trk(track, false);
    const Result<Track> saved = read_track(converted.bytes);
    if (!saved) return Error{"it does not fit a .trk file: " + saved.error().message};
    if (note_difference(own, *saved, "the desktop programs", converted.losses))
        converted.bytes = track::write_trk(track, true).bytes;
    return converted;
}

}  // namespace

Result<ConvertedTrack> convert_track(Track track, TrackFormat format) {
    const ride::Ride own = ride::ride_track(track).front();
    // linerider.com's timeline needs a length.
    track.duration_frames = static_cast<int>(own.frames.size()) - 1;
    if (format == TrackFormat::json) return as_json(std::move(track), own);
    return as_trk(std::move(track), own);
}

}  // namespace sledsong
