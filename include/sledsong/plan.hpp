#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sledsong/draft.hpp"
#include "sledsong/outlines.hpp"
#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"
#include "sledsong/track.hpp"

namespace sledsong {

/// What the caller lends to the planner. None of it changes the track.
struct Host {
    /// Calls `job` once with each number below `count`, on any threads, and returns when all are done.
    /// Left empty, the jobs run one after another.
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)> parallel_for;
    /// Told the share done, from 0 to 1, on the calling thread. Returning false cancels.
    std::function<bool(double share)> progress;
    bool simd = true;
    /// How many jobs `parallel_for` runs at once, if that is known. Those that share a thread then share its SIMD too.
    std::size_t threads = 0;
};

/// A new ride that begins as an earlier one to the same song did.
struct Retake {
    Track earlier;
    /// The ride stays the same, bit for bit, up to the next landing that is outside a set piece, or else the last such.
    /// From the track's duration on, all of it stays, and only its words and scenery are made anew.
    int kept_frame = 0;
};

/// What a person has changed in the planner's work.
struct Edits {
    std::optional<std::vector<DraftCue>> cues;  ///< In place of its own choice.
    std::optional<Retake> retake;
    /// For experiments: changes to the planner's own numbers, such as "rounds=4". Their names may change in any
    /// release.
    std::string tuning;
    std::vector<Direction> directions;  ///< Laid over the planner's own choice, or over the cues.
    std::optional<Lyrics> lyrics;       ///< In place of the song's own.
    OutlineSource outlines;             ///< For the scenery's words, where they have letters that its own font lacks.
};

struct PlannedTrack {
    Track track;
    std::string bytes;                      ///< The `.track.json` file, which parses to just what was verified.
    std::uint64_t frames_simulated = 0;     ///< By the search: a measure of its work that no clock affects.
    std::string explanation;                ///< Why the ride is as it is, for a person to read.
    std::vector<std::vector<Vec2>> guides;  ///< For each rider, where he was meant to be on each frame.
    std::vector<UnmetDirection> unmet_directions;
    std::vector<std::string> warnings;  ///< Where the ride falls short of the settings.
};

/// A cue sheet that was made under directions.
struct DirectedDraft {
    std::vector<DraftCue> cues;
    std::vector<UnmetDirection> unmet_directions;
};

Result<DirectedDraft> draft_directed_cues(const Song& song, const Settings& settings,
                                          const std::vector<Direction>& directions);

/// Plans a track on which the rider lands on the song's notes. The same arguments give the same bytes anywhere.
Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Host& host = {});
Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Edits& edits, const Host& host);

}  // namespace sledsong
