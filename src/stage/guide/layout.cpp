#include "stage/guide/layout.hpp"

#include <algorithm>
#include <limits>

namespace sledsong::stage {
namespace {

Vec2 point_at(const std::vector<Vec2>& path, double frame) {
    const auto whole = static_cast<std::size_t>(frame);
    return path[whole] + (path[whole + 1] - path[whole]) * (frame - static_cast<double>(whole));
}

double hand_at(const Guide& guide, int frame) {
    return std::prev(std::ranges::upper_bound(guide.steps, frame, {}, &Step::frame))->hand;
}

/// The least bending of the span that moves its end by `shift`, for one who rides nose first.
void bend_by(Wishes& wishes, Span span, Vec2 shift) {
    const auto window = [](double share) { return 0.25 + 3 * share * (1 - share); };
    Vec2 row_x;
    Vec2 row_y;
    wishes.over(span, [&](const Wish& wish, double share) {
        const Vec2 down = quarter_turn(math::direction(wish.slope));
        row_x += down * (down.x * wish.speed * window(share));
        row_y += down * (down.y * wish.speed * window(share));
    });
    const Vec2 force = Vec2{cross(shift, row_y), cross(row_x, shift)} * (1 / cross(row_x, row_y));
    wishes.over(span, [&](Wish& wish, double share) {
        wish.slope += window(share) * std::clamp(dot(force, quarter_turn(math::direction(wish.slope))), -0.4, 0.4);
    });
}

/// Takes him `drop_px` lower, as early in the span as it can.
void dive(Wishes& wishes, Span span, double drop_px) {
    constexpr double levelling_px = 130;
    wishes.over(span, [&](Wish& wish, double) {
        const double steepest = math::radians(wish.boost ? 66 : 40);
        if (wish.firm || wish.slope >= steepest || drop_px <= 0) return;
        const double slope = mixed(wish.slope, steepest, std::min(1.0, 0.15 + drop_px / levelling_px));
        drop_px -= wish.speed * (math::direction(slope).y - math::direction(wish.slope).y);
        wish.slope = slope;
    });
}

/// The lowest that he has been in each column that a path comes to.
class Floor {
public:
    explicit Floor(std::span<const Vec2> path) {
        const auto [left, right] = std::ranges::minmax(path, {}, &Vec2::x);
        left_px_ = std::floor(left.x / column_px) * column_px;
        right_px_ = right.x;
        ys_.assign(column_of(right) + 1, -std::numeric_limits<double>::infinity());
    }

    void add(Vec2 point) {
        if (point.x >= left_px_ && point.x <= right_px_)
            ys_[column_of(point)] = std::max(ys_[column_of(point)], point.y);
    }

    /// How far a point of the path is above it.
    double height_px(Vec2 point) const { return ys_[column_of(point)] - point.y; }

private:
    static constexpr double column_px = 20;

    int column_of(Vec2 point) const { return static_cast<int>((point.x - left_px_) * (1 / column_px)); }

    double left_px_ = 0;
    double right_px_ = 0;
    std::vector<double> ys_;
};

}  // namespace

double gap_frame(const Wishes& wishes, int hit) {
    const int frame = wishes.hits[hit].frame;
    // The next pad reaches back under his tail.
    return frame - 1 - (wishes.touches[hit - 1].flight_frames + to_tail_px / wishes.frames[frame].speed) / 2;
}

bool close_loops(Wishes& wishes, const Guide& guide, const Outset& outset) {
    constexpr double close_enough_px = 2;
    bool mended = false;
    for (const auto [in, out] : wishes.crossings) {
        const Span span{wishes.hits[in].frame, wishes.hits[out].frame};
        if (span.first <= count_of(outset.path)) continue;
        const Vec2 shift = point_at(guide.path, gap_frame(wishes, in)) - point_at(guide.path, gap_frame(wishes, out));
        if (length(shift) < close_enough_px) continue;
        bend_by(wishes, span, Heading{hand_at(guide, span.first)}.mirrored(shift));
        mended = true;
    }
    return mended;
}

bool keep_under(Wishes& wishes, const Guide& guide, const Outset& outset) {
    // Near a turn, the ways to it and from it meet by design.
    constexpr double parting_px = 70;
    constexpr double spare_px = 15;
    std::vector<int> turns{count_of(outset.path) - 1};
    for (const Step& step : guide.steps) {
        if (step.pad_is_set && math::direction(step.pad_slope).x > 0) turns.push_back(step.frame);
    }
    if (turns.size() == 1 && outset.path.size() == 1) return false;
    turns.push_back(count_of(guide.path));

    Floor floor(guide.path);
    for (const Vec2 point : outset.older) floor.add(point);
    for (const Vec2 point : outset.path) floor.add(point);
    double lowered_px = 0;
    bool mended = false;
    for (std::size_t leg = 0; leg + 1 < turns.size(); ++leg) {
        const Span span{turns[leg], turns[leg + 1]};
        const double hand = hand_at(guide, span.first + 1);
        double need_px = 0;
        for (int frame = span.first; frame < span.last; ++frame) {
            const double from_turn_px = hand * (guide.path[frame].x - guide.path[span.first].x) - parting_px;
            if (from_turn_px < 0) continue;
            const double room_px = std::min(wishes.tuning.underpass_px, 35 + from_turn_px / 2);
            need_px = std::max(need_px, floor.height_px(guide.path[frame] + Vec2{0, lowered_px}) + room_px);
        }
        if (need_px > 0) {
            dive(wishes, span, need_px + spare_px);
            lowered_px += need_px + spare_px;
            mended = true;
        }
        for (int frame = span.first; frame < span.last; ++frame) floor.add(guide.path[frame] + Vec2{0, lowered_px});
    }
    return mended;
}

}  // namespace sledsong::stage
