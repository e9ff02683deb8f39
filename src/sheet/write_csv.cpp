#include <fmt/core.h>

#include <algorithm>

#include "sledsong/draft.hpp"

namespace sledsong {

std::string write_cue_csv(std::span<const DraftCue> cues) {
    const bool ensemble = std::ranges::any_of(cues, &DraftCue::rider);
    std::string text = ensemble ? "time,kind,strength,move,rider\n" : "time,kind,strength,move\n";
    for (const DraftCue& cue : cues) {
        text += fmt::format("{:.3f},{},{},{}{}\n", cue.seconds, name_of(cue.kind),
                            cue.strength ? fmt::format("{:.2f}", *cue.strength) : "",
                            cue.move ? name_of(*cue.move) : "", ensemble ? fmt::format(",{}", cue.rider + 1) : "");
    }
    return text;
}

}  // namespace sledsong
