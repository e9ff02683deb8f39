#pragma once

#include <optional>
#include <vector>

#include "sledsong/line.hpp"
#include "track/json.hpp"

namespace sledsong::track {

/// Gathers the elements of a track's `lines`, one at a time, within the limits.
class LineReader {
public:
    std::optional<Error> take(const Json& element);

    Result<std::vector<Line>> finish() &&;

private:
    std::vector<Line> lines_;
    double solid_length_px_ = 0;
};

}  // namespace sledsong::track
