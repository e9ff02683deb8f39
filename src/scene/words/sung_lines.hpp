#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/directed_look.hpp"

namespace sledsong::scene {

/// Words with their times, from lyrics or a direction.
struct SungLine {
    struct Step {
        double seconds = 0;
        std::size_t lit_bytes = 0;
    };

    Span span;  ///< In which a caption shows it.
    std::string text;
    std::vector<Step> steps;  ///< In order. The last lights all of it.

    std::size_t lit_bytes_at(double seconds) const;
};

/// Those that the look would have along the track, or else as captions.
struct PlacedLines {
    std::vector<SungLine> along_track;
    std::vector<SungLine> captions;
};

/// `suits_track` is asked of each line's time, where the look leaves the choice open.
PlacedLines placed_lines(const Lyrics& lyrics, const DirectedLook& directed, WordPlace place,
                         const std::function<bool(Span)>& suits_track = {});

/// For a view that has no flat track to set them along.
inline std::vector<SungLine> all_as_captions(const Lyrics& lyrics, const DirectedLook& directed, WordPlace place) {
    return placed_lines(lyrics, directed, place == WordPlace::none ? place : WordPlace::captions).captions;
}

}  // namespace sledsong::scene
