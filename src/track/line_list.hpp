#pragma once

#include <optional>
#include <vector>

#include "sledsong/track.hpp"

namespace sledsong::track {

/// Which of the lines with one id a program keeps.
enum class Repeats { first_stays, last_stays, refused };

/// A file's lines, gathered within the limits.
class LineList {
public:
    [[nodiscard]] std::optional<Error> add(const Line& line, KeptFields kept = {});

    bool empty() const { return lines_.empty(); }
    std::size_t size() const { return lines_.size(); }

    [[nodiscard]] std::optional<Error> move_to(Track& track, Repeats repeats) &&;

private:
    std::vector<Line> lines_;
    std::map<std::int32_t, KeptFields> kept_;
    double solid_length_px_ = 0;
};

Error too_many_lines();

/// Why a file of these lines would be refused.
std::optional<Error> limit_passed_by(const std::vector<Line>& lines);

}  // namespace sledsong::track
