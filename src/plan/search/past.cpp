#include "plan/search/past.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

constexpr double square_px = 256;
/// Lines that he has only just left, or is about to meet, are near him by design.
constexpr int neighbouring_frames = 20;

int square_of(double coordinate) { return static_cast<int>(std::floor(coordinate / square_px)); }

void for_each_square(const Box& box, auto visit) {
    for (int x = square_of(box.low.x); x <= square_of(box.high.x); ++x) {
        for (int y = square_of(box.low.y); y <= square_of(box.high.y); ++y) visit(std::pair(x, y));
    }
}

Box zone_of(const physics::BoostedLine& line) {
    Box box{line.from, line.from};
    box.include(line.to);
    return box.grown(physics::line_depth_px + 1);
}

/// Whether `test(surface)` holds for a line that comes near the footprint.
bool any_line(std::span<const physics::BoostedLine> lines, const Footprint& footprint, auto test) {
    return std::ranges::any_of(lines, [&](const physics::BoostedLine& line) {
        return zone_of(line).overlaps(footprint.bounds()) && test(line, physics::surface_of(line.top()));
    });
}

}  // namespace

void Past::settle(const Run& run, int depth) {
    for (; std::ssize(settled_) > std::max(depth + 1, 0); settled_.pop_back())
        for_each_square(settled_.back()->bounds, [&](Square square) { squares_[square].pop_back(); });
    const std::size_t first = settled_.size();
    settled_.resize(std::max(depth + 1, 0));
    for (const Run* step = &run; step != nullptr && step->depth >= static_cast<int>(first); step = step->before.get()) {
        if (step->depth <= depth) settled_[step->depth] = step;
    }
    for (const Run* step : std::span(settled_).subspan(first))
        for_each_square(step->bounds, [&](Square square) { squares_[square].push_back(step); });
}

bool Past::any_near(const Box& box, const Run* latest, auto test) const {
    for (const Run* step = latest; step != nullptr && step->depth >= std::ssize(settled_); step = step->before.get()) {
        if (step->bounds.overlaps(box) && test(*step, true)) return true;
    }
    bool found = false;
    const auto look_in = [&](const Past& past, Square square) {
        const auto filed = past.squares_.find(square);
        if (filed == past.squares_.end()) return;
        for (const Run* step : filed->second)
            found = found || (step->bounds.overlaps(box) && test(*step, &past == this));
    };
    for_each_square(box, [&](Square square) {
        look_in(*this, square);
        for (const Past* other : others_) look_in(*other, square);
    });
    return found;
}

bool Past::is_disturbed_by(std::span<const physics::BoostedLine> lines, const Run& run) const {
    Box box;
    for (const physics::BoostedLine& line : lines) box.include(zone_of(line));
    return any_near(box, &run, [&](const Run& step, bool) {
        return any_line(lines, step.footprint, [&](const auto&, const physics::Surface& surface) {
            return run.state.frame - step.state.frame > recent_frames ? step.footprint.may_be_disturbed_by(surface)
                                                                      : step.footprint.disturbed_by(surface);
        });
    });
}

bool Past::catches(const Run& run) const {
    const Lines& under = run.before->state.under;
    return any_near(run.footprint.bounds(), run.before.get(), [&](const Run& step, bool) {
        return any_line(step.lines, run.footprint,
                        [&](const physics::BoostedLine& line, const physics::Surface& surface) {
                            return std::ranges::find(under, line.from, &physics::BoostedLine::from) == under.end() &&
                                   run.footprint.disturbed_by(surface);
                        });
    });
}

bool Past::is_brushed_by(const Run& run) const {
    const auto crosses = [](const Run& lines, const Run& ride) {
        return any_line(lines.lines, ride.footprint,
                        [&](const auto&, const physics::Surface& surface) { return ride.footprint.brushes(surface); });
    };
    return any_near(run.bounds, run.before.get(), [&](const Run& step, bool own) {
        const bool neighbours =
            own && (run.first_frame() - step.state.frame < neighbouring_frames || run.depth - step.depth < 4);
        return !neighbours && (crosses(step, run) || crosses(run, step));
    });
}

}  // namespace sledsong::plan
