#include "scene/curves.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "ride/chains.hpp"
#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

constexpr std::uint32_t no_line = std::numeric_limits<std::uint32_t>::max();

/// A joint is a corner if it turns by more than about 20 degrees, or if rounding it would move the line too far.
constexpr double least_smooth_cosine = 0.94;
constexpr double most_bulge_px = 0.25;

/// Longer lines stay straight, so that they can be cut at the edge of the picture.
constexpr double longest_bent_px = 500;

using ride::end_of;
using ride::start_of;

/// For each line, the one that carries on from its end. No line follows two.
std::vector<std::uint32_t> successors_of(std::span<const Line> lines) {
    using Start = std::tuple<double, double, bool, std::uint32_t>;
    std::vector<Start> starts;
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        const Vec2 start = start_of(lines[i]);
        if (lines[i].from != lines[i].to) starts.emplace_back(start.x, start.y, lines[i].type == LineType::scenery, i);
    }
    std::ranges::sort(starts);

    std::vector<std::uint32_t> successors(lines.size(), no_line);
    std::vector<std::uint32_t> taken_from(starts.size() + 1);  // At the first of the starts that share a point.
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        if (lines[i].from == lines[i].to) continue;
        const Vec2 end = end_of(lines[i]);
        const bool scenery = lines[i].type == LineType::scenery;
        const std::size_t first = std::ranges::lower_bound(starts, Start{end.x, end.y, scenery, 0}) - starts.begin();
        const std::size_t next = first + taken_from[first];
        if (next >= starts.size() || starts[next] > Start{end.x, end.y, scenery, no_line}) continue;
        successors[i] = std::get<3>(starts[next]);
        ++taken_from[first];
    }
    return successors;
}

Curve straight_curve(const Line& line, std::uint32_t place) {
    const Vec2 heading = unit(end_of(line) - start_of(line));
    const Vec2 inward = line.type == LineType::scenery ? Vec2{} : quarter_turn(heading);
    return {.from = {start_of(line), heading, inward}, .to = {end_of(line), heading, inward}, .line = place};
}

void join(Curve& before, Curve& after) {
    const double before_px = length(before.to.at - before.from.at);
    const double after_px = length(after.to.at - after.from.at);
    const double cosine = dot(before.to.heading, after.from.heading);
    const double sine = std::abs(cross(before.to.heading, after.from.heading));
    after.along_px = before.along_px + before_px;
    // The mitre of a hairpin would reach far beyond it, so there the strokes only overlap.
    if (cosine < -0.5) return;
    after.joined = true;

    Vec2 inward = (before.to.inward + after.from.inward) * (1 / (1 + cosine));
    if (cosine > least_smooth_cosine && sine * std::min(before_px, after_px) / 4 < most_bulge_px &&
        std::max(before_px, after_px) < longest_bent_px) {
        // The longer line has the greater say, so a straight stays straight where a curve leaves it.
        const Vec2 heading =
            unit(before.to.heading * (before_px * before_px) + after.from.heading * (after_px * after_px));
        if (inward != Vec2{}) inward = quarter_turn(heading);
        before.to.heading = after.from.heading = heading;
        before.straight = after.straight = false;
    }
    before.to.inward = after.from.inward = inward;
}

}  // namespace

std::vector<Curve> curves_of(std::span<const Line> lines) {
    const std::vector<std::uint32_t> successors = successors_of(lines);
    std::vector<bool> follows(lines.size());
    for (const std::uint32_t successor : successors) {
        if (successor != no_line) follows[successor] = true;
    }

    std::vector<Curve> curves;
    curves.reserve(lines.size());
    std::vector<bool> done(lines.size());
    const auto add_chain = [&](std::uint32_t first) {
        if (lines[first].from == lines[first].to) return;
        for (std::uint32_t i = first; i != no_line && !done[i]; i = successors[i]) {
            done[i] = true;
            curves.push_back(straight_curve(lines[i], i));
            if (i != first) join(curves[curves.size() - 2], curves.back());
        }
    };
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        if (!follows[i]) add_chain(i);
    }
    // What is left are rings, which have no first line.
    for (std::uint32_t i = 0; i < lines.size(); ++i) add_chain(i);
    return curves;
}

std::vector<Curve> curves_between(std::span<const Curve> chain, double from_px, double to_px) {
    std::vector<Curve> part;
    const auto reach_of = [](const Curve& curve) { return curve.along_px + length_of(curve); };
    for (auto whole = std::ranges::upper_bound(chain, from_px, {}, reach_of);
         from_px < to_px && whole != chain.end() && whole->along_px < to_px; ++whole) {
        const auto end_at = [&](double along_px) {
            const double share = ramp(whole->along_px, reach_of(*whole), along_px);
            return CurveEnd{mix(whole->from.at, whole->to.at, share),
                            unit(mix(whole->from.heading, whole->to.heading, share)),
                            mix(whole->from.inward, whole->to.inward, share)};
        };
        Curve& curve = part.emplace_back(*whole);
        if (from_px > whole->along_px) curve.from = end_at(curve.along_px = from_px);
        if (to_px < reach_of(*whole)) curve.to = end_at(to_px);
    }
    return part;
}

std::optional<Portion> portion_within(Vec2 from, Vec2 to, const Box& box) {
    Portion portion;
    const auto narrow = [&](double start, double span, double low, double high) {
        if (span == 0) return low <= start && start <= high;
        const double first = (low - start) / span;
        const double second = (high - start) / span;
        portion = {std::max(portion.from, std::min(first, second)), std::min(portion.to, std::max(first, second))};
        return portion.from <= portion.to;
    };
    if (!narrow(from.x, to.x - from.x, box.low.x, box.high.x)) return std::nullopt;
    if (!narrow(from.y, to.y - from.y, box.low.y, box.high.y)) return std::nullopt;
    return portion;
}

}  // namespace sledsong::scene
