#include "track/line_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "math/vec2.hpp"
#include "physics/cells.hpp"
#include "track/limits.hpp"

namespace sledsong::track {

namespace {

bool is_crowded(const std::vector<Line>& lines) {
    if (lines.size() <= most_lines_in_cell) return false;
    std::vector<physics::Cell> cells;
    for (const Line& line : lines) {
        if (line.type != LineType::scenery) cells.push_back(physics::cell_of((line.from + line.to) * 0.5));
    }
    std::ranges::sort(cells);
    for (std::size_t i = most_lines_in_cell; i < cells.size(); ++i) {
        if (cells[i] == cells[i - most_lines_in_cell]) return true;
    }
    return false;
}

double solid_length_px(const Line& line) { return line.type == LineType::scenery ? 0 : length(line.to - line.from); }

}  // namespace

Error too_many_lines() { return {fmt::format("it has more lines than the limit of {}", most_lines)}; }

std::optional<Error> limit_passed_by(const std::vector<Line>& lines) {
    if (lines.size() > most_lines) return too_many_lines();
    double sum_px = 0;
    for (const Line& line : lines) sum_px += solid_length_px(line);
    if (!(sum_px <= most_solid_length_px))
        return Error{fmt::format("its solid lines add up to more than the limit of {} px", most_solid_length_px)};
    if (is_crowded(lines))
        return Error{fmt::format("a cell of its grid has more solid lines than the limit of {}", most_lines_in_cell)};
    return std::nullopt;
}

std::optional<Error> LineList::add(const Line& line, KeptFields kept) {
    if (lines_.size() == most_lines) return too_many_lines();
    lines_.push_back(line);
    if (!kept.empty()) kept_[line.id] = std::move(kept);
    solid_length_px_ += solid_length_px(line);
    return solid_length_px_ <= most_solid_length_px ? std::nullopt : limit_passed_by(lines_);
}

std::optional<Error> LineList::move_to(Track& track, Repeats repeats) && {
    if (std::optional<Error> fault = limit_passed_by(lines_)) return fault;
    std::vector<std::pair<std::int32_t, std::uint32_t>> places(lines_.size());
    for (std::uint32_t i = 0; i < lines_.size(); ++i) places[i] = {lines_[i].id, i};
    std::ranges::sort(places);
    if (const auto twin = std::ranges::adjacent_find(places, {}, &std::pair<std::int32_t, std::uint32_t>::first);
        twin != places.end()) {
        const std::string fault = fmt::format("two lines have the id {}", twin->first);
        if (repeats == Repeats::refused) return Error{fault};
        track.warnings.push_back(fault + "; of lines that repeat an id one is kept, as in its own program");
    }
    std::vector<bool> dropped(lines_.size());
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (places[i].first != places[i - 1].first) continue;
        dropped[places[repeats == Repeats::first_stays ? i : i - 1].second] = true;
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        if (!dropped[i]) lines_[count++] = lines_[i];
    }
    lines_.resize(count);
    track.lines = std::move(lines_);
    track.kept_by_line = std::move(kept_);
    return std::nullopt;
}

}  // namespace sledsong::track
