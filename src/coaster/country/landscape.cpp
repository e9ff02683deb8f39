#include "coaster/country/landscape.hpp"

#include "coaster/country/footings.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

/// Of each set of footings: how far apart they are, and how far each bears on the land.
constexpr std::array<double, 4> footing_gaps_m{4, 16, 64, 256};
constexpr std::array<double, 4> footing_reaches_m{28, 112, 448, 2800};

constexpr std::array footing_traits{&Footing::walled, &Footing::steep, &Footing::peaks,
                                    &Footing::mesas,  &Footing::hills, &Footing::woods};

constexpr double clearing_reach_m = 44;

/// Sharp along its crests.
double ridges_at(Vec2 place, std::uint64_t seed) {
    double sum = 0;
    double weight = 1;
    for (const double share : {0.62, 0.26, 0.12}) {
        const double crest = 1 - std::abs(2 * land_noise(place, seed++) - 1);
        sum += share * weight * crest * crest;
        weight = 0.35 + 0.65 * crest;
        place = turned(place, {1.74, 1.31});
    }
    return sum;
}

/// The highest that the land may be. It is level for a cell's width, so that no facet can cross the line.
double ceiling_under(const Clearing& clearing, Vec2 place) {
    const Vec3 nearest = between(clearing.from, clearing.to, share_nearest(clearing.from, clearing.to, place));
    const double away_m = length(from_above(nearest) - place);
    if (away_m >= clearing_reach_m) return 1e18;
    return nearest.y - 1.5 + 0.55 * std::max(0.0, away_m - 5) / (1 - away_m / clearing_reach_m);
}

}  // namespace

double land_noise(Vec2 place, std::uint64_t seed) {
    const std::int64_t column = scene::cell_of(place.x);
    const std::int64_t row = scene::cell_of(place.y);
    const auto corner = [&](std::uint64_t x, std::uint64_t y) {
        return math::Random(seed * 0x2545f4914f6cdd1d + x * 0x9e3779b1 + y * 0x85ebca6b00000001).share();
    };
    const double across = scene::ease(0, 1, place.x - static_cast<double>(column));
    return scene::mix(scene::mix(corner(column, row), corner(column + 1, row), across),
                      scene::mix(corner(column, row + 1), corner(column + 1, row + 1), across),
                      scene::ease(0, 1, place.y - static_cast<double>(row)));
}

/// `side` is from -1 straight downhill of the track to 1 straight uphill.
Footing Survey::blend_at(Vec2 place, Ground& ground, double& side) const {
    Footing sum;
    double weights = 1e-300;
    double nearest_m2 = footing_reaches_m.back() * footing_reaches_m.back();
    for (std::size_t set = 0; set < footings_.size(); ++set) {
        const double gap_m = footing_gaps_m[set];
        for (const Footing& footing : footings_[set]) {
            const Vec2 offset = place - from_above(footing.at);
            const double away_m2 = dot(offset, offset);
            const double left = 1 - away_m2 / (footing_reaches_m[set] * footing_reaches_m[set]);
            if (left <= 0) continue;
            if (away_m2 < nearest_m2) std::tie(nearest_m2, ground.frame) = std::pair(away_m2, footing.frame);
            const double nearness = left / (away_m2 + gap_m * gap_m);
            const double weight = gap_m * nearness * nearness;
            weights += weight;
            sum.at.y += weight * footing.at.y;
            side += weight * dot(offset, footing.uphill);
            for (const auto part : footing_traits) sum.*part += weight * footing.*part;
        }
    }
    sum.at.y /= weights;
    for (const auto part : footing_traits) sum.*part /= weights;
    ground.away_m = std::sqrt(nearest_m2);
    side = std::clamp(1.3 * side / weights / (ground.away_m + 4), -1.0, 1.0);
    return sum;
}

double Survey::relief_at(Vec2 place, const Footing& kind, double away_m, double wall) const {
    const double near = wall * scene::ease(6, 150, away_m);
    const double far = scene::ease(110, 560, away_m);
    const double ridges = ridges_at(place * (1.0 / 330), seed_ + 10);
    const double peaks = (0.34 * near + far) * (45 + 270 * ridges);
    const double rolling =
        0.7 * land_noise(place * (1.0 / 210), seed_ + 1) + 0.3 * land_noise(place * (1.0 / 70), seed_ + 2);
    const double hills = (0.45 * near + far) * (12 + 80 * rolling) + scene::ease(350, 800, away_m) * 230 * ridges;
    const double plan =
        0.72 * land_noise(place * (1.0 / 95), seed_ + 3) + 0.28 * land_noise(place * (1.0 / 33), seed_ + 4);
    const double mesas = (0.65 * scene::ease(0.5, 0.58, plan) + 0.35 * scene::ease(0.68, 0.73, plan)) *
                         scene::ease(12, 34, away_m) * (44 + 90 * far);
    const double plain = std::max(0.0, 1 - kind.peaks - kind.hills - kind.mesas) * scene::ease(450, 900, away_m);
    return kind.peaks * peaks + kind.hills * hills + kind.mesas * mesas + plain * 250 * ridges;
}

Ground Survey::ground_at(Vec2 place) const {
    Ground ground;
    double side = 0;
    const Footing kind = blend_at(place, ground, side);
    const double wall = std::clamp(side + kind.walled, 0.0, 1.0) * (1 - kind.steep);
    const double away_m = ground.away_m;
    const double valley_m = (1 - wall) * (14 + 36 * kind.peaks + 8 * kind.hills) * scene::ease(4, 105, away_m) +
                            70 * kind.steep * scene::ease_out(2, 110, away_m);
    const double rough_m = scene::ease(2, 34, away_m) * 6 * (land_noise(place * (1.0 / 23), seed_ + 5) - 0.5) +
                           1.3 * (land_noise(place * (1.0 / 6.5), seed_ + 6) - 0.7);
    ground.relief_m = relief_at(place, kind, away_m, wall);
    const double crags_m =
        scene::ease(12, 90, away_m) * (6 + 12 * kind.peaks) * (ridges_at(place * (1.0 / 70), seed_ + 20) - 0.45);
    double y = kind.at.y - valley_m + ground.relief_m + rough_m + crags_m;
    for (const Lake& lake : lakes_) {
        const double out = length(place - from_above(lake.centre)) / lake.radius_m;
        const double bed_y = lake.centre.y - 9 + 12 * scene::ease(0.55, 0.97, out + 0.03 * rough_m);
        // Its banks have spurs and gullies, and are longer where they are higher.
        const double spurs = 0.4 + 1.2 * land_noise(place * (1.0 / 60), seed_ + 7);
        const double bank_m = std::clamp(std::abs(kind.at.y - bed_y) * spurs, 36.0, 130.0);
        y = scene::mix(y, bed_y, scene::ease(1 + 0.75 * spurs, 1, out) * scene::ease(5, 5 + bank_m, away_m));
    }
    // What is cut away has buttresses and gullies too.
    const double gully_m = scene::ease(5, 30, away_m) * 22 * land_noise(place * (1.0 / 17), seed_ + 8);
    const double uncut_y = y;
    for (const Clearing& clearing : clearings_) y = std::min(y, ceiling_under(clearing, place));
    y -= gully_m * std::max(scene::ease(0, 25, uncut_y - y), 0.7 * kind.steep);
    for (const Rib& rib : ribs_) {
        const double out_m = length(place - from_above(rib.centre));
        ground.shade = std::max(ground.shade, rib.dark * scene::ease(rib.inner_m + 5, rib.inner_m, out_m));
    }
    ground.at = at_height(place, y);
    ground.woods = kind.woods;
    return ground;
}

bool Survey::has_room(Vec3 foot, double radius_m, double height_m) const {
    const Vec2 place = from_above(foot);
    const auto crosses = [&](const Clearing& clearing) {
        const Vec3 nearest = between(clearing.from, clearing.to, share_nearest(clearing.from, clearing.to, place));
        return length(from_above(nearest) - place) < radius_m + 2.2 && nearest.y < foot.y + height_m + 2;
    };
    const auto roofs = [&](const Rib& rib) { return length(place - from_above(rib.centre)) < 0.8 * rib.outer_m; };
    const auto drowns = [&](const Lake& lake) {
        return foot.y < lake.centre.y + 0.5 && length(place - from_above(lake.centre)) < lake.radius_m;
    };
    return std::ranges::none_of(clearings_, crosses) && std::ranges::none_of(ribs_, roofs) &&
           std::ranges::none_of(lakes_, drowns);
}

Landscape::Landscape(const Journey& journey, const Almanac& almanac, const Caves& caves,
                     std::vector<Clearing> clearings)
    : seed_(journey.playing.seed()),
      caves_(&caves),
      clearings_(std::move(clearings), [](const Clearing& line) { return box_round(line.from, line.to); }) {
    const std::vector<Footing> all = footings_of(journey, almanac, 0.8 * footing_gaps_m.front());
    for (std::size_t set = 0; set < footings_.size(); ++set) {
        std::vector<Footing> kept;
        for (const Footing& footing : all) {
            if (set == 0 || kept.empty() || length(from_above(footing.at - kept.back().at)) > footing_gaps_m[set])
                kept.push_back(footing);
        }
        footings_[set] = {std::move(kept), [](const Footing& footing) { return box_round(footing.at, footing.at); }};
    }
    lakes_ = {lakes_of(journey, almanac, footings_.front()),
              [](const Lake& lake) { return box_round(lake.centre, lake.centre).grown(2.2 * lake.radius_m); }};
}

Survey Landscape::survey(const Box& box) const {
    Survey survey;
    survey.seed_ = seed_;
    for (std::size_t set = 0; set < footings_.size(); ++set)
        survey.footings_[set] = footings_[set].within(box.grown(footing_reaches_m[set]));
    survey.clearings_ = clearings_.within(box.grown(clearing_reach_m));
    survey.ribs_ = caves_->ribs_within(box.grown(5));
    survey.lakes_ = lakes_.within(box);
    return survey;
}

bool Landscape::is_near_track(const Box& box, double reach_m) const {
    return !footings_[reach_m > 100 ? 1 : 0].within(box.grown(reach_m)).empty();
}

}  // namespace sledsong::coaster
