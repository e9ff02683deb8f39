#include "stage/guide/clashes.hpp"

#include <algorithm>
#include <cmath>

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

/// The points of a path, sorted into squares.
class PointIndex {
public:
    explicit PointIndex(const std::vector<Vec2>& path) {
        for (int frame = 0; frame < count_of(path); ++frame)
            entries_.push_back({square_of(path[frame]), frame, path[frame]});
        std::ranges::stable_sort(entries_, {}, &Entry::square);
    }

    /// Calls `visit(frame, distance_px)` for each within the wider clearance.
    void near(Vec2 point, auto visit) const {
        const auto [x, y] = square_of(point);
        for (int column = x - 1; column <= x + 1; ++column) {
            auto entry = std::ranges::lower_bound(entries_, std::pair(column, y - 1), {}, &Entry::square);
            for (; entry != entries_.end() && entry->square <= std::pair(column, y + 1); ++entry) {
                const Vec2 apart = entry->at - point;
                if (dot(apart, apart) < old_clearance_px * old_clearance_px) visit(entry->frame, length(apart));
            }
        }
    }

private:
    struct Entry {
        std::pair<int, int> square;
        int frame;
        Vec2 at;
    };

    static std::pair<int, int> square_of(Vec2 point) {
        return {static_cast<int>(std::floor(point.x / old_clearance_px)),
                static_cast<int>(std::floor(point.y / old_clearance_px))};
    }

    std::vector<Entry> entries_;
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

std::vector<Span> clashes_in(const Guide& guide, const Wishes& wishes) {
    const std::vector<Vec2>& path = guide.path;
    const PointIndex index(path);
    std::vector<double> travelled_px{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        travelled_px.push_back(travelled_px.back() + length(path[i] - path[i - 1]));

    const std::vector<int> gap_of = gaps_passed(path, wishes);
    std::vector<Span> clashes;
    for (int frame = guide.steps.front().frame; frame < count_of(path); ++frame) {
        index.near(path[frame], [&](int other, double distance_px) {
            if (distance_px >= clearance_px && frame - other < old_frames) return;
            if (travelled_px[frame] - travelled_px[other] < neighbouring_px) return;
            if (gap_of[frame] >= 0 && std::abs(other - gap_of[frame]) <= 10) return;
            if (clashes.empty() || clashes.back().last < frame - 5) clashes.push_back({other, frame});
        });
    }
    return clashes;
}

}  // namespace sledsong::stage
