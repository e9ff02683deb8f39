#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/line.hpp"
#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"

namespace sledsong {

struct Layer {
    std::int32_t id = 0;
    std::string name;  ///< A leading `#rrggbb` colours its lines.
    bool visible = true;

    friend bool operator==(const Layer&, const Layer&) = default;
};

struct RiderStart {
    Vec2 position;
    Vec2 velocity{0.4, 0};

    friend bool operator==(const RiderStart&, const RiderStart&) = default;
};

/// How a planned track goes with its music: the `sledsong` block of the saved file.
struct Choreography {
    double music_start_seconds = 0;  ///< Ride time is song time plus this.
    Settings settings;
    std::vector<Cue> cues;    ///< Met.
    std::vector<Cue> missed;  ///< Asked for and not made.

    friend bool operator==(const Choreography&, const Choreography&) = default;
};

struct Track {
    std::string label;
    std::string creator;
    std::string description;
    int duration_frames = 0;
    std::vector<RiderStart> riders{RiderStart{}};
    std::vector<Layer> layers;
    std::vector<Line> lines;
    std::optional<Choreography> choreography;

    friend bool operator==(const Track&, const Track&) = default;
};

/// Reads a `.track.json` file.
Result<Track> read_track(std::string_view bytes);

/// The bytes of a `.track.json` file, from which `read_track` gives back the same track.
std::string write_track(const Track& track);

}  // namespace sledsong
