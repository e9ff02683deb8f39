#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/directions.hpp"
#include "sledsong/draft.hpp"
#include "sledsong/line.hpp"
#include "sledsong/music.hpp"
#include "sledsong/result.hpp"
#include "sledsong/rules.hpp"
#include "sledsong/settings.hpp"

namespace sledsong {

/// Members of a JSON object that Sledsong has no use for, as their text, to be written back.
using KeptFields = std::string;

struct Layer {
    std::int32_t id = 0;
    std::string name;  ///< A leading `#rrggbb` colours its lines.
    bool visible = true;
    bool editable = true;
    KeptFields kept;  ///< A folder of layers is told apart only by these.

    friend bool operator==(const Layer&, const Layer&) = default;
};

struct RiderStart {
    Vec2 position;
    Vec2 velocity{0.4, 0};
    Remount remount = Remount::version_2;
    double angle_degrees = 0;  ///< Clockwise.
    KeptFields kept;

    friend bool operator==(const RiderStart&, const RiderStart&) = default;
};

/// The audio file that goes with a track.
struct SongLink {
    std::string file_name;
    double offset_seconds = 0;  ///< Its time at frame 0.

    friend bool operator==(const SongLink&, const SongLink&) = default;
};

/// A part of the music, which lasts until the next. Sections that are the same music share a label.
struct Section {
    int frame = 0;
    std::string label;

    friend bool operator==(const Section&, const Section&) = default;
};

/// How a planned track goes with its music: the `sledsong` block of the saved file.
struct Choreography {
    double music_start_seconds = 0;  ///< Ride time is song time plus this.
    Settings settings;
    std::vector<Cue> cues;                             ///< Met.
    std::vector<Cue> missed;                           ///< Asked for and not made.
    std::optional<std::vector<DraftCue>> edited_cues;  ///< What was asked for, if it was not the planner's own choice.
    int unknown_cues = 0;               ///< How many in the file are of kinds that this version cannot check.
    std::vector<Section> sections;      ///< In order.
    std::vector<Direction> directions;  ///< In order.
    std::vector<std::string> voices;    ///< In an ensemble, what each rider plays.
    ShownMusic music;

    friend bool operator==(const Choreography&, const Choreography&) = default;
};

struct Track {
    std::string label;
    std::string creator;
    std::string description;
    std::string script;       ///< JavaScript for linerider.com. It is never run here.
    int duration_frames = 0;  ///< With 0, he rides until he stops or falls away.
    std::vector<RiderStart> riders{RiderStart{}};
    std::vector<Layer> layers;
    std::vector<Line> lines;
    std::optional<Choreography> choreography;
    Rules rules;
    std::optional<SongLink> song;
    KeptFields kept;
    std::map<std::int32_t, KeptFields> kept_by_line;
    std::vector<std::string> warnings;  ///< What its file holds that the program which made it would pass over.

    friend bool operator==(const Track&, const Track&) = default;
};

/// Reads a `.track.json` or `.trk` file, and guesses its rules. docs/other-programs.md gives the dialects.
Result<Track> read_track(std::string_view bytes);

/// The bytes of a `.track.json` file, from which `read_track` gives back the same track, but for text that
/// is not UTF-8 or ends in a backslash.
std::string write_track(const Track& track);

/// Overrides the rules with words such as "desktop, 6.1, no-remount". After an error the track is as it was.
[[nodiscard]] std::optional<Error> set_physics(Track& track, std::string_view words);

/// The words that give the track's rules and its first rider's remounting.
std::string physics_of(const Track& track);

}  // namespace sledsong
