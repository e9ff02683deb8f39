#include "scene/boost.hpp"

#include <utility>

#include "ride/chains.hpp"

namespace sledsong::scene {

std::vector<Line> lines_to_show(const Track& track, bool show_boost) {
    if (!track.choreography) return track.lines;
    const std::vector<bool> boost = ride::find_boost(track.lines);
    std::vector<Line> shown;
    for (std::size_t i = 0; i < track.lines.size(); ++i) {
        const Line& line = track.lines[i];
        if (!boost[i]) {
            shown.push_back(line);
            if (line.type == LineType::red && !show_boost) shown.back().type = LineType::plain;
        } else if (show_boost) {
            Line& top = shown.back();
            top.type = LineType::red;
            if (std::exchange(top.flipped, line.flipped) != line.flipped) std::swap(top.from, top.to);
        }
    }
    return shown;
}

}  // namespace sledsong::scene
