#include "coaster/country/caves.hpp"

#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr double rib_gap_m = 4;

/// It has room for the chase camera, and for the highest that he comes nearby.
Rib rib_at(const Journey& journey, int frame, double rock_m) {
    Vec3 centre;
    Box heights;
    for (int step = -12; step <= 12; ++step) {
        centre += value_at(journey.middles, frame + step) * (1.0 / 25);
        for (const std::vector<Vec3>& path : journey.paths) heights.include(Vec2{0, value_at(path, frame + step).y});
    }
    double inner_m = 6.5 + 0.9 * journey.spread_m;
    double roof_m = heights.high.y - centre.y + 4.5 + 0.6 * journey.spread_m;
    double needed = 1;
    for (int later = frame - 10; later < frame + 2 * frames_per_second; later += 2) {
        const Vec3 eye = value_at(journey.chase_eyes, later) - centre;
        const Vec2 side = journey.sides[frame];
        if (std::abs(cross(from_above(eye), side)) < 2 * rib_gap_m)
            needed = std::max(needed,
                              1.2 * length(Vec2{dot(from_above(eye), side) / inner_m, std::max(0.0, eye.y) / roof_m}));
    }
    inner_m *= needed;
    roof_m *= needed;
    return {centre, journey.sides[frame], frame, inner_m, roof_m, inner_m + rock_m};
}

/// He goes on ahead, fairly level, and comes by at no other time.
bool suits_rock(const Journey& journey, const PlanIndex<int>& ridden, const Rib& rib) {
    constexpr int passing_frames = 4 * frames_per_second;
    const Vec3 before = rib.centre - value_at(journey.middles, rib.frame - 22);
    const Vec3 after = value_at(journey.middles, rib.frame + 22) - rib.centre;
    for (const Vec3 way : {before, after}) {
        if (length(from_above(way)) < 3 || std::abs(way.y) > 0.55 * length(from_above(way))) return false;
    }
    const auto intrudes = [&](int frame) {
        const Vec3 offset = journey.middles[frame] - rib.centre;
        const bool overhead = offset.y > rib.roof_m + 0.55 * length(from_above(offset));
        return (overhead || std::abs(frame - rib.frame) > passing_frames) &&
               length(from_above(offset)) < rib.outer_m + 7;
    };
    return rib.inner_m < 17 && dot(scene::unit(from_above(before)), scene::unit(from_above(after))) > 0.93 &&
           std::ranges::none_of(ridden.within(box_round(rib.centre, rib.centre).grown(rib.outer_m + 7)), intrudes);
}

/// The longest that the frames have room for.
Cave cave_within(const Journey& journey, const PlanIndex<int>& ridden, int first, int last) {
    constexpr double rock_m = 26;
    Cave longest;
    Cave ribs;
    for (int frame = std::max(first, 0); frame <= std::min(last, journey.last_frame()); ++frame) {
        const Rib rib = rib_at(journey, frame, rock_m);
        if (!ribs.empty() && length(from_above(rib.centre - ribs.back().centre)) < rib_gap_m) continue;
        ribs.push_back(rib);
        if (!suits_rock(journey, ridden, rib)) ribs.clear();
        if (ribs.size() > longest.size()) longest = ribs;
    }
    if (longest.size() < 8) return {};
    for (std::size_t i = 0; i < longest.size(); ++i) {
        const double in_m = rib_gap_m * static_cast<double>(std::min(i, longest.size() - 1 - i));
        longest[i].dark = scene::ease(-2, 18, in_m);
        longest[i].outer_m = longest[i].inner_m + rock_m * scene::mix(0.1, 1, scene::ease_out(0, 26, in_m));
    }
    return longest;
}

}  // namespace

PlanIndex<int> frames_by_place(const Journey& journey) {
    std::vector<int> frames;
    for (int frame = 0; frame <= journey.last_frame(); frame += 4) frames.push_back(frame);
    return {std::move(frames), [&](int frame) { return box_round(journey.middles[frame], journey.middles[frame]); }};
}

std::optional<Cave> arch_at(const Journey& journey, const PlanIndex<int>& ridden, int frame) {
    Rib rib = rib_at(journey, frame, 4.5);
    if (!suits_rock(journey, ridden, rib)) return std::nullopt;
    // A near miss.
    if (journey.is_coaster) rib = {rib.centre, rib.side, frame, 5.2, 6.4, 10};
    Cave arch;
    for (const double along : {-1.0, 0.0, 1.0}) {
        arch.push_back(rib);
        arch.back().centre += at_height(quarter_turn(rib.side)) * (-2.6 * along);
        arch.back().outer_m -= 2.4 * std::abs(along);
    }
    return arch;
}

Caves::Caves(const Journey& journey, const Almanac& almanac) {
    constexpr int usual_frames = 150;
    const std::optional<Choreography>& choreography = journey.playing.choreography;
    if (!choreography) return;
    const PlanIndex<int> ridden = frames_by_place(journey);
    const auto add = [&](int first, int last, int apart_frames) {
        const auto is_near = [&](const Cave& cave) {
            return cave.front().frame < last + apart_frames && first < cave.back().frame + apart_frames;
        };
        if (std::ranges::any_of(caves_, is_near)) return;
        if (Cave cave = cave_within(journey, ridden, first, last); !cave.empty()) caves_.push_back(std::move(cave));
    };
    for (const Cue& cue : choreography->cues) {
        if (cue.kind == CueKind::tube)
            add(cue.frame, std::min(cue.end_frame, cue.frame + 7 * frames_per_second), frames_per_second);
    }
    // He comes out into another light. The opening and the climax keep their sky.
    const int climax = choreography->music.climax_frame.value_or(-1000);
    for (const Region& region : almanac.regions()) {
        if (region.frame > 12 * frames_per_second && (region.frame < climax - 80 || region.frame > climax + 320))
            add(region.frame - usual_frames + 20, region.frame + 20, 26 * frames_per_second);
    }
    std::ranges::sort(caves_, {}, [](const Cave& cave) { return cave.front().frame; });

    std::vector<Rib> ribs;
    for (const Cave& cave : caves_) ribs.insert(ribs.end(), cave.begin(), cave.end());
    ribs_ = {std::move(ribs), [](const Rib& rib) { return box_round(rib.centre, rib.centre).grown(rib.outer_m); }};
}

double Caves::dark_at(double frame) const {
    const std::vector<Rib>& ribs = ribs_.all();
    const auto next = std::ranges::upper_bound(ribs, frame, {}, [](const Rib& rib) { return 1.0 * rib.frame; });
    if (next == ribs.begin() || next == ribs.end()) return 0;
    return scene::mix(next[-1].dark, next->dark, scene::ramp(next[-1].frame, next->frame, frame));
}

bool Caves::is_crossed_by(Vec3 from, Vec3 to) const {
    return std::ranges::any_of(ribs_.within(box_round(from, to)), [&](const Rib& rib) {
        const Vec2 centre = from_above(rib.centre);
        return length(from_above(between(from, to, share_nearest(from, to, centre))) - centre) < rib.outer_m + 2;
    });
}

}  // namespace sledsong::coaster
