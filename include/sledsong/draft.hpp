#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"

namespace sledsong {

/// A cue as a person edits it.
struct DraftCue {
    double seconds = 0;               ///< Of the song.
    CueKind kind = CueKind::landing;  ///< Or a take-off.
    int rider = 0;
    std::optional<double> strength;  ///< From 0 to 1. Left out, it follows the music's loudness.
    std::optional<CueKind> move;     ///< The set piece that starts on this landing.

    friend bool operator==(const DraftCue&, const DraftCue&) = default;
};

/// The cues that the planner would choose, in order of time.
Result<std::vector<DraftCue>> draft_cues(const Song& song, const Settings& settings);

/// A cue sheet, as CSV.
std::string write_cue_csv(std::span<const DraftCue> cues);

/// Reads a cue sheet however a spreadsheet has saved it, a list of times, or Audacity's labels. Errors give the row.
Result<std::vector<DraftCue>> read_cue_csv(std::string_view bytes);

/// The headings of the columns that `read_cue_csv` passes over, though they hold something.
std::vector<std::string> ignored_cue_columns(std::string_view bytes);

}  // namespace sledsong
