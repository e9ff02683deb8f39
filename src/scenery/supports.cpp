#include "scenery/supports.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "ride/chains.hpp"
#include "scenery/obstacles.hpp"

namespace sledsong::scenery {
namespace {

constexpr double bay_px = 26;
constexpr double tallest_post_px = 130;
/// The space just under a line is reserved for it and its rider, though he is on the other side.
constexpr double own_room_px = 27;
constexpr double under_line_px = 4;

struct Post {
    Vec2 top;
    Vec2 foot;
};

bool is_floor(const Line& line) {
    const Vec2 span = line.to - line.from;
    return (line.flipped ? -span.x : span.x) > 0.55 * length(span);
}

/// Points under the run, at even steps.
Stroke post_tops(std::span<const Line> run) {
    double length_px = 0;
    for (const Line& line : run) length_px += length(line.to - line.from);
    const int count = 1 + static_cast<int>(length_px / bay_px);
    constexpr double inset_px = 4;
    const double step_px = count > 1 ? (length_px - 2 * inset_px) / (count - 1) : length_px;
    double next_px = count > 1 ? inset_px : length_px / 2;
    Stroke tops;
    for (const Line& line : run) {
        const double line_px = length(line.to - line.from);
        for (; next_px <= line_px; next_px += step_px)
            tops.push_back(line.from + (line.to - line.from) * (next_px / line_px) + Vec2{0, under_line_px});
        next_px -= line_px;
    }
    return tops;
}

std::optional<Post> post_under(Vec2 top, const Ground& ground, const Drawing& drawing, const Obstacles& obstacles) {
    const Vec2 foot = ground.at(top.x);
    const bool fits = foot.y > top.y + under_line_px && foot.y < top.y + tallest_post_px && ground.is_drawn_at(top.x) &&
                      obstacles.allow(top, foot);
    return fits && (foot.y < top.y + own_room_px || drawing.is_free(top + Vec2{0, own_room_px}, foot))
               ? std::optional(Post{top, foot})
               : std::nullopt;
}

/// A zigzag between two posts.
void brace(Drawing& drawing, const Obstacles& obstacles, const Post& a, const Post& b) {
    const int storeys = 1 + static_cast<int>((a.foot.y - a.top.y) / bay_px);
    Stroke zigzag;
    for (int i = 0; i <= storeys; ++i) {
        const Post& post = i % 2 == 0 ? a : b;
        zigzag.push_back(post.top + (post.foot - post.top) * (0.06 + 0.88 * i / storeys));
    }
    const auto is_barred = [&](Vec2 from, Vec2 to) { return !obstacles.allow(from, to); };
    if (std::ranges::adjacent_find(zigzag, is_barred) == zigzag.end()) drawing.draw(zigzag, Ink::supports, 0.3);
}

void support(Drawing& drawing, const Obstacles& obstacles, std::span<const Line> run, const Grounds& grounds) {
    std::optional<Post> before;
    Stroke feet;
    for (const Vec2 top : post_tops(run)) {
        const std::optional<Post> post = post_under(top, grounds.under(top), drawing, obstacles);
        if (post) drawing.draw({post->top, post->foot}, Ink::supports, 0.5);
        if (post && before) brace(drawing, obstacles, *before, *post);
        if (post) feet.push_back(post->foot);
        before = post;
    }
    // No tree grows through a trestle.
    for (const Vec2 foot : feet) drawing.reserve(Box{foot, foot}.grown(feet.size() > 1 ? 13 : 4));
}

bool is_ridden(std::span<const Line> run, std::span<const ride::Ride> rides) {
    return std::ranges::any_of(run, [&](const Line& line) {
        return std::ranges::any_of(rides,
                                   [&](const ride::Ride& ride) { return ride.first_touch_of(line.id) != nullptr; });
    });
}

/// Without their boost, and each turned to run on from the one before if it meets it.
std::vector<Line> ridden_lines(const Track& track) {
    const std::vector<bool> boost = ride::find_boost(track.lines);
    std::vector<Line> lines;
    for (std::size_t i = 0; i < boost.size(); ++i) {
        if (boost[i]) continue;
        Line line = track.lines[i];
        if (!lines.empty() && line.to == lines.back().to) {
            std::swap(line.from, line.to);
            line.flipped = !line.flipped;
        }
        lines.push_back(line);
    }
    return lines;
}

}  // namespace

void draw_supports(Drawing& drawing, const Track& track, std::span<const ride::Ride> rides, const Grounds& grounds,
                   const Obstacles& obstacles) {
    const std::vector<Line> lines = ridden_lines(track);
    const auto parted = [](const Line& a, const Line& b) { return !is_floor(b) || length(b.from - a.to) > 1; };
    for (auto first = lines.begin(); (first = std::find_if(first, lines.end(), is_floor)) != lines.end();) {
        const auto last = std::adjacent_find(first, lines.end(), parted);
        const std::span<const Line> run(first, last == lines.end() ? last : last + 1);
        first += std::ssize(run);
        if (is_ridden(run, rides)) support(drawing, obstacles, run, grounds);
    }
}

}  // namespace sledsong::scenery
