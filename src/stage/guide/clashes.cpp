#include "stage/guide/clashes.hpp"

#include <algorithm>
#include <cmath>

#include "math/box.hpp"
#include "stage/guide/layout.hpp"

namespace sledsong::stage {
namespace {

constexpr double clearance_px = 27;
/// His own track of long ago is given more room, or the two would look like one.
constexpr double old_clearance_px = 40;
constexpr int old_frames = 7 * frames_per_second;
/// Two points of the path that are nearer than this along it are neighbours, even round a turn.
constexpr double neighbouring_px = 110;
constexpr double gap_reach_px = 9;

/// The points of a path, and those before it that may be near, sorted into columns.
class PointIndex {
public:
    PointIndex(const std::vector<Vec2>& path, std::span<const Vec2> older) {
        Box box;
        for (const Vec2 point : path) box.include(point);
        box = box.grown(2 * old_clearance_px);
        left_px_ = box.low.x;
        columns_.resize(column_of(box.high) + 1);
        for (int frame = -count_of(older); frame < count_of(path); ++frame) {
            const Vec2 at = frame < 0 ? older[count_of(older) + frame] : path[frame];
            if (!box.overlaps({at, at})) continue;
            std::vector<Stretch>& column = columns_[column_of(at)];
            if (column.empty() || column.back().span.last != frame) column.push_back({{frame, frame}});
            ++column.back().span.last;
            column.back().box.include(at);
        }
    }

    /// Calls `visit(frame)` for each up to `last_frame` that may be within the wider clearance of a point of the path.
    void near(Vec2 point, int last_frame, auto visit) const {
        const Box around = Box{point, point}.grown(old_clearance_px);
        for (int column = column_of(around.low); column <= column_of(around.high); ++column) {
            for (const auto& [span, box] : columns_[column]) {
                if (span.first > last_frame || !box.overlaps(around)) continue;
                for (int frame = span.first; frame < span.last && frame <= last_frame; ++frame) visit(frame);
            }
        }
    }

private:
    struct Stretch {
        Span span;
        Box box;
    };

    int column_of(Vec2 point) const { return static_cast<int>((point.x - left_px_) * (1 / old_clearance_px)); }

    double left_px_ = 0;
    std::vector<std::vector<Stretch>> columns_;
};

/// For each frame on the way out through a gap, that gap's frame on the way in.
std::vector<int> gaps_passed(const std::vector<Vec2>& path, const Wishes& wishes) {
    std::vector<int> gap_of(path.size(), -1);
    for (const auto [in, out] : wishes.crossings) {
        const auto middle = static_cast<int>(std::lround(gap_frame(wishes, out)));
        for (int frame = middle - 10; frame <= middle + 10; ++frame)
            gap_of[frame] = static_cast<int>(std::lround(gap_frame(wishes, in)));
        if (length(path[middle] - path[gap_of[middle]]) > gap_reach_px) gap_of[middle] = -1;
    }
    return gap_of;
}

}  // namespace

std::vector<Span> clashes_in(const Guide& guide, const Wishes& wishes, const Outset& outset) {
    const std::vector<Vec2>& path = guide.path;
    const PointIndex index(path, outset.older);
    std::vector<double> travelled_px{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        travelled_px.push_back(travelled_px.back() + length(path[i] - path[i - 1]));

    const std::vector<int> gap_of = gaps_passed(path, wishes);
    std::vector<Span> clashes;
    int last_stranger = -1;
    for (int frame = guide.steps.front().frame; frame < count_of(path); ++frame) {
        while (travelled_px[frame] - travelled_px[last_stranger + 1] >= neighbouring_px) ++last_stranger;
        index.near(path[frame], last_stranger, [&](int other) {
            const Vec2 at = other < 0 ? outset.older[count_of(outset.older) + other] : path[other];
            if (length(at - path[frame]) >= (frame - other < old_frames ? clearance_px : old_clearance_px)) return;
            if (gap_of[frame] >= 0 && std::abs(other - gap_of[frame]) <= 10) return;
            if (clashes.empty() || clashes.back().last < frame - 5) clashes.push_back({other, frame});
        });
    }
    return clashes;
}

}  // namespace sledsong::stage
