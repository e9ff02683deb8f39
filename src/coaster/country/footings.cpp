#include "coaster/country/footings.hpp"

#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

/// Past these a ride is no ride, but a flight out of the world, and has no more land.
constexpr std::size_t most_footings = 200'000;
constexpr double longest_stride_m = 16;

Footing footing_for(const Region& region, Vec2 side, Vec2 inwards) {
    using theme::Kind;
    return {.uphill = region.lie == Lie::behind_camera  ? side
                      : region.lie == Lie::inside_bends ? inwards
                                                        : Vec2{},
            .walled = region.lie == Lie::both_sides ? 1.0 : 0.0,
            .peaks = region.relief == Kind::peaks ? 1.0 : 0.0,
            .mesas = region.relief == Kind::mesas ? 1.0 : 0.0,
            .hills = region.relief == Kind::hills ? 1.0 : 0.0,
            .woods = region.woods};
}

}  // namespace

std::vector<Footing> footings_of(const Journey& journey, const Almanac& almanac, double gap_m) {
    // The ground is gentler than the track, so that a steep climb stands on tall legs against the sky.
    constexpr double reach_m = 48;
    const double steepest = journey.is_coaster ? 0.14 : 0.4;
    const std::vector<Vec3>& path = journey.paths.front();
    const PlanIndex<int> ridden = frames_by_place(journey);
    const std::vector<Vec3> course = steadied(path, 20);
    std::vector<Footing> footings;
    for (int frame = 0; frame <= journey.last_frame() && footings.size() < most_footings; ++frame) {
        const Vec2 place = from_above(path[frame]);
        if (frame > 0 && (length(place - from_above(footings.back().at)) < gap_m ||
                          length(place - from_above(path[frame - 1])) > longest_stride_m))
            continue;
        const Vec2 side = journey.sides[frame];
        const double bend_m =
            dot(from_above(value_at(course, frame - 40) + value_at(course, frame + 40) - course[frame] * 2), side);
        Footing footing = footing_for(almanac.region_at(frame), side, side * std::clamp(bend_m / 3, -1.0, 1.0));
        double lowest_y = path[frame].y;
        for (const int then : ridden.within(Box{place, place}.grown(reach_m))) {
            // It may be steeper between one pass and the next.
            const double slope = steepest + 0.5 * scene::ramp(50, 90, std::abs(then - frame));
            lowest_y = std::min(lowest_y, path[then].y + slope * length(from_above(path[then]) - place));
        }
        if (!journey.is_coaster) lowest_y = std::max(lowest_y, path[frame].y - 22);
        const double height = scene::noise_at(frame / 170.0, journey.playing.seed());
        footing.at = at_height(place, lowest_y - 2.4 - 5 * height * height * height);
        const Vec3 run = value_at(course, frame + 30) - value_at(course, frame - 30);
        footing.steep = scene::ease(0.45, 0.95, std::abs(run.y) / (length(from_above(run)) + 12));
        footing.frame = frame;
        footings.push_back(footing);
    }
    return footings;
}

std::vector<Lake> lakes_of(const Journey& journey, const Almanac& almanac, const PlanIndex<Footing>& footings) {
    constexpr double radius_m = 190;
    const std::vector<Region>& regions = almanac.regions();
    std::vector<Lake> lakes;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (!regions[i].has_lake) continue;
        const int end = i + 1 < regions.size() ? regions[i + 1].frame : journey.last_frame();
        const std::vector<Vec3>& path = journey.paths.front();
        const auto lowest = std::ranges::min_element(path.begin() + (2 * regions[i].frame + end) / 3,
                                                     path.begin() + end + 1, {}, &Vec3::y);
        const auto frame = static_cast<int>(lowest - path.begin());
        const Vec2 centre = from_above(*lowest) - journey.sides[frame] * (0.72 * radius_m);
        double level_y = lowest->y;
        for (const Footing& footing : footings.within(Box{centre, centre}.grown(1.25 * radius_m))) {
            if (length(from_above(footing.at) - centre) < 1.25 * radius_m) level_y = std::min(level_y, footing.at.y);
        }
        const auto overlaps = [&](const Lake& lake) {
            return length(from_above(lake.centre) - centre) < 2.6 * radius_m;
        };
        if (level_y > lowest->y - 90 && std::ranges::none_of(lakes, overlaps))
            lakes.push_back({at_height(centre, level_y - 2), radius_m});
    }
    return lakes;
}

}  // namespace sledsong::coaster
