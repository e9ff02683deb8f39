#pragma once

#include <string>
#include <vector>

#include "stage/score.hpp"

namespace sledsong::stage {

/// What a ride is staged from. The song must outlive it.
struct Material {
    const Song* song = nullptr;
    Settings settings;  ///< With the riders that `--voices` names, and the excerpt that `--length` cuts.
    Score score;
    listen::Listening heard;
    std::vector<Candidates> voices;        ///< One for each rider, and then in an ensemble all the chords.
    std::vector<std::string> voice_names;  ///< Only in an ensemble.

    static Result<Material> of(const Song& song, Settings settings);

    /// The chords of other parts than the settings' own.
    Result<Candidates> candidates_of(const std::string& parts) const;
};

}  // namespace sledsong::stage
