#include "coaster/obstacles.hpp"

namespace sledsong::coaster {

Obstacles::Obstacles(std::vector<Slab> slabs)
    : slabs_(std::move(slabs),
             [](const Slab& slab) { return box_round(slab.from, slab.to).grown(length(slab.across)); }) {}

bool Obstacles::hides(Vec3 eye, Vec3 sight, double spared_m) const {
    constexpr double margin_m = 0.4;
    const Vec3 ray = sight - eye;
    const double most_share = 1 - spared_m / length(ray);
    return std::ranges::any_of(slabs_.within(box_round(eye, sight)), [&](const Slab& slab) {
        const Vec3 along = slab.to - slab.from;
        const Vec3 normal = cross(along, slab.across);
        const double share = dot(slab.from - eye, normal) / dot(ray, normal);
        if (!(share > 0 && share < most_share)) return false;
        const Vec3 met = eye + ray * share - between(slab.from, slab.to, 0.5);
        return std::abs(dot(met, normalised(along))) < length(along) / 2 + margin_m &&
               std::abs(dot(met, normalised(slab.across))) < length(slab.across) + margin_m;
    });
}

bool Obstacles::is_near(Vec3 top, double down_m, double reach_m) const {
    return std::ranges::any_of(slabs_.within(box_round(top, top).grown(reach_m)), [&](const Slab& slab) {
        const Vec3 nearest = between(slab.from, slab.to, share_nearest(slab.from, slab.to, from_above(top)));
        return length(nearest - at_height(from_above(top), std::clamp(nearest.y, top.y - down_m, top.y))) < reach_m;
    });
}

}  // namespace sledsong::coaster
