#pragma once

#include <vector>

#include "scene/stage.hpp"
#include "scene/words/lettering.hpp"
#include "scene/words/sung_lines.hpp"

namespace sledsong::scene {

/// Lines at the foot of the picture, which light up as they are sung. Several at once stand one over the other.
class Captions {
public:
    Captions() = default;
    /// They keep within `free_px`.
    Captions(std::vector<SungLine> lines, Size size, const Box& free_px);

    std::vector<Cover> covers() const;
    void draw(DrawList& list, const Lettering& lettering, double seconds) const;

private:
    struct Caption {
        SungLine line;
        std::vector<std::pair<std::size_t, std::size_t>> rows;  ///< The place and size of each in its text.
        int rows_under = 0;
    };

    double baseline_px(int rows_under) const;

    std::vector<Caption> captions_;
    Box free_px_;
    double middle_px_ = 0;
    double width_px_ = 0;
    double size_px_ = 0;
};

}  // namespace sledsong::scene
