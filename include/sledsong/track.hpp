#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/draft.hpp"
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

/// Which of linerider.com's rules lets him climb back on after a crash.
enum class Remount { never, version_1, version_2 };

struct RiderStart {
    Vec2 position;
    Vec2 velocity{0.4, 0};
    Remount remount = Remount::version_2;

    friend bool operator==(const RiderStart&, const RiderStart&) = default;
};

/// How a planned track goes with its music: the `sledsong` block of the saved file.
struct Choreography {
    double music_start_seconds = 0;  ///< Ride time is song time plus this.
    Settings settings;
    std::vector<Cue> cues;                             ///< Met.
    std::vector<Cue> missed;                           ///< Asked for and not made.
    std::optional<std::vector<DraftCue>> edited_cues;  ///< What was asked for, if it was not the planner's own choice.
    int unknown_cues = 0;  ///< How many in the file are of kinds that this version cannot check.

    friend bool operator==(const Choreography&, const Choreography&) = default;
};

struct Track {
    std::string label;
    std::string creator;
    std::string description;
    std::string script;  ///< JavaScript for linerider.com. It is never run here.
    int duration_frames = 0;
    std::vector<RiderStart> riders{RiderStart{}};
    std::vector<Layer> layers;
    std::vector<Line> lines;
    std::optional<Choreography> choreography;

    friend bool operator==(const Track&, const Track&) = default;
};

/// Reads a `.track.json` file. What would be ridden wrongly is refused; docs/track-file.md gives the limits.
Result<Track> read_track(std::string_view bytes);

/// The bytes of a `.track.json` file, from which `read_track` gives back the same track, but for text that
/// is not UTF-8 or ends in a backslash.
std::string write_track(const Track& track);

}  // namespace sledsong
