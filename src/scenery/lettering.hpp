#pragma once

#include <string>
#include <string_view>

#include "scenery/drawing.hpp"
#include "sledsong/outlines.hpp"

namespace sledsong::scenery {

/// The height of a capital, and the size of the font, in the units of `Letterer::row_of`.
inline constexpr double capital_height = 21;
inline constexpr double font_size = 30;

/// Writes in a font of its own, and borrows outlines for a row that has other letters.
class Letterer {
public:
    explicit Letterer(OutlineSource outlines = {}) : outlines_(std::move(outlines)) {}

    /// One row of UTF-8 text, from the origin rightwards along its baseline.
    Figure row_of(std::string_view text);

    /// The letters that it has had to leave out, each once.
    const std::string& missing() const { return missing_; }

private:
    void note_missing(std::string_view letters);

    OutlineSource outlines_;
    std::string missing_;
};

}  // namespace sledsong::scenery
