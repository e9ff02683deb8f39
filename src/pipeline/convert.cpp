#include "sledsong/convert.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ride/ride.hpp"
#include "track/trk/trk.hpp"

namespace sledsong {
namespace {

using Rides = std::vector<ride::Ride>;

/// Notes where the rides on `other` first part from `own`, and says whether they do.
bool note_difference(const Rides& own, const Track& other, std::string_view who, std::vector<std::string>& losses) {
    const Rides theirs = ride::ride_track(other);
    std::optional<std::pair<std::ptrdiff_t, std::size_t>> first;  // A frame and a rider.
    for (std::size_t rider = 0; rider < std::min(own.size(), theirs.size()); ++rider) {
        const std::vector<ride::Frame>& frames = own[rider].frames;
        const auto parting =
            std::ranges::mismatch(frames, theirs[rider].frames, {}, &ride::Frame::centre, &ride::Frame::centre).in1;
        if (parting == frames.end() && own[rider].hashes == theirs[rider].hashes) continue;
        const std::pair here(parting - frames.begin(), rider);
        first = std::min(here, first.value_or(here));
    }
    if (!first) return false;
    losses.push_back(fmt::format("{} will ride it differently from frame {}", who, first->first));
    if (theirs.size() > 1) losses.back() += fmt::format(", starting with rider {}", first->second + 1);
    return true;
}

void note_refused_features(const Track& saved, std::vector<std::string>& losses) {
    if (saved.riders.front().remount != Remount::never) {
        losses.emplace_back(
            "Line Rider Advanced refuses a .trk file with the feature REMOUNT, which its successors open; "
            "--physics no-remount leaves that out");
    }
    if (saved.rules.frictionless)
        losses.emplace_back("Line Rider Advanced refuses a .trk file with the feature FRICTIONLESS");
}

ConvertedTrack as_json(Track track, const Rides& own) {
    ConvertedTrack converted{write_track(track)};
    if (track.rules.grid == GridVersion::v6_0)
        converted.losses.emplace_back("no Line Rider of today opens a track on the 6.0 grid");
    if (track.rules.program != Program::web && !set_physics(track, "web"))
        note_difference(own, track, "linerider.com", converted.losses);
    return converted;
}

Result<ConvertedTrack> as_trk(Track track, const Rides& own) {
    // Line Rider Advanced refuses a file that allows remounting, so that is asked for only where it could matter.
    if (!own.front().crash_frame && track.rules.program == Program::web) {
        for (RiderStart& rider : track.riders) rider.remount = Remount::never;
    }
    ConvertedTrack converted = track::write_trk(track, false);
    const Result<Track> saved = read_track(converted.bytes);
    if (!saved) return Error{"it does not fit a .trk file: " + saved.error().message};
    if (note_difference(own, *saved, "the desktop programs", converted.losses))
        converted.bytes = track::write_trk(track, true).bytes;
    note_refused_features(*saved, converted.losses);
    return converted;
}

}  // namespace

Result<ConvertedTrack> convert_track(Track track, TrackFormat format) {
    const Rides own = ride::ride_track(track);
    // linerider.com's timeline needs a length.
    track.duration_frames = static_cast<int>(own.front().frames.size()) - 1;
    if (format == TrackFormat::json) return as_json(std::move(track), own);
    return as_trk(std::move(track), own);
}

}  // namespace sledsong
