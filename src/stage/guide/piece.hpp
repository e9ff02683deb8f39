#pragma once

#include "stage/guide/excerpt.hpp"
#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// What the next piece of a guide is laid from.
struct Groundwork {
    Excerpt excerpt;
    std::optional<int> seam;  ///< Where the piece ends, unless it is the last.

    static Groundwork after(const Guide& guide, const Staging& staging, const Settings& settings);
};

/// One try at it.
struct Piece {
    Guide guide;  ///< Its path has only the new frames, as seen from where he sets out.
    std::vector<Span> clashes;
    std::vector<int> lost;  ///< The places of the figures that cannot be made out in it.
};

Piece piece_after(const Guide& guide, const Groundwork& groundwork, const Terms& terms);

void append(const Piece& piece, Guide& guide);

}  // namespace sledsong::stage
