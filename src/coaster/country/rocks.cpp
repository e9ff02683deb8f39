// The meshes of caves and arches.

#include "coaster/country/patch.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr int vault_corners = 13;

/// From the ground on one side, over the top, to the ground on the other.
void add_vault_row(Mesh& mesh, const Rib& rib, bool outside, Vec3 mouth, const Survey& survey, const Paints& paints) {
    const double rock_m = rib.outer_m - rib.inner_m;
    for (int corner = 0; corner < vault_corners; ++corner) {
        const Vec2 round =
            math::direction(math::pi * std::clamp(corner - 1, 0, vault_corners - 3) / (vault_corners - 3));
        const Vec2 rough_at = from_above(rib.centre) * 0.11 + Vec2{1.7 * corner, 0};
        const double rough = land_noise(rough_at, outside ? 21 : 22);
        const double half_m =
            outside ? rib.inner_m + rock_m * scene::mix(0.7, 1, rough) + 1.5 : rib.inner_m + 1.6 * rough;
        const double high_m =
            outside ? rib.roof_m + 1.5 + rock_m * scene::mix(0.55, 1.15, rough) : rib.roof_m + 1.6 * rough;
        // A crag comes to a point, where a bore is round.
        const double rise = outside ? scene::mix(round.y, 1 - std::abs(round.x), scene::ramp(4, 30, rock_m)) : round.y;
        Vec3 point = rib.centre + at_height(rib.side * (half_m * round.x), high_m * rise);
        if (corner == 0 || corner == vault_corners - 1) {
            point += at_height(rib.side * (outside ? 0.25 * rock_m * round.x : 0));
            point.y = std::min(point.y - 2, survey.ground_at(from_above(point)).at.y - 5);
        }
        const Vec3 out = at_height(rib.side * round.x, round.y);
        add_vertex(mesh, point, normalised(out * (outside ? 1 : -1) + mouth),
                   outside ? paints.of(Material::rock, 0.12 + 0.5 * round.y * round.y + 0.3 * (rough - 0.5))
                           : paints.of(Material::rock, 0, 0.1 + 0.35 * rib.dark));
    }
}

void add_vault(Mesh& mesh, const Cave& cave, const Country& country) {
    Box box;
    for (const Rib& rib : cave) box.include(box_round(rib.centre, rib.centre).grown(1.4 * rib.outer_m));
    const Survey survey = country.landscape.survey(box);
    const Paints paints = country.paints_at(cave.front().frame);
    const auto add_row = [&](std::size_t i, bool outside) {
        const Vec3 mouth = i == 0                 ? normalised(cave[0].centre - cave[1].centre)
                           : i + 1 == cave.size() ? normalised(cave[i].centre - cave[i - 1].centre)
                                                  : Vec3{};
        add_vault_row(mesh, cave[i], outside, mouth, survey, paints);
    };
    // In through the bore, and back over the top.
    for (std::size_t i = 0; i < cave.size(); ++i) add_row(i, false);
    for (std::size_t i = cave.size(); i-- > 0;) add_row(i, true);
    add_row(0, false);
    join_rows(mesh, 2 * cave.size() + 1, vault_corners, false);

    for (const Rib& rib : cave) {
        math::Random random(rib.frame);
        for (int i = 0; i < 2 && rib.dark > 0.2; ++i) {
            const Vec2 round = math::direction(random.between(-0.1, 3.24));
            const Vec3 out = at_height(rib.side * ((rib.inner_m + 1.3) * round.x), (rib.roof_m + 1.3) * round.y);
            const Colour colour = paints.palette().of_pitch(rib.frame / 25 + i);
            add_crystals(mesh, rib.centre + out, -normalised(out), random.between(2, 3.2), colour, random);
        }
    }
}

void add_vault_chunk(std::vector<Chunk>& chunks, const Cave& cave, const Country& country) {
    const Vec3 centre = cave[cave.size() / 2].centre;
    double radius = 0;
    for (const Rib& rib : cave) radius = std::max(radius, length(rib.centre - centre) + 2 * rib.outer_m + 20);
    chunks.push_back({centre, radius, [&country, cave](Mesh& mesh) { add_vault(mesh, cave, country); }});
}

/// A line that keeps within the bore passes through it.
bool is_in_the_way(const Rib& rib, const Clearing& line) {
    constexpr int steps = 24;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 offset = between(line.from, line.to, 1.0 * step / steps) - rib.centre;
        const double across_m = std::abs(dot(from_above(offset), rib.side));
        if (std::abs(cross(from_above(offset), rib.side)) < 5 && across_m < rib.outer_m + 5 &&
            length(Vec2{across_m / rib.inner_m, std::max(0.0, offset.y) / rib.roof_m}) > 0.92)
            return true;
    }
    return false;
}

}  // namespace

void add_rocks(std::vector<Chunk>& chunks, const Country& country, const std::vector<Clearing>& sight_lines) {
    const Journey& journey = country.journey;
    for (const Cave& cave : country.caves.all()) add_vault_chunk(chunks, cave, country);
    if (!journey.playing.choreography) return;

    const int gap_frames = (journey.is_coaster ? 6 : 11) * frames_per_second;
    const PlanIndex<Clearing> lines(sight_lines, [](const Clearing& line) { return box_round(line.from, line.to); });
    // The camera rises at the end, and would go through one.
    const double last_frame = journey.reveal_frame.value_or(journey.last_frame()) - 2 * frames_per_second;
    for (int frame = 5 * frames_per_second; frame < last_frame; frame += 8) {
        const std::optional<Cave> arch = arch_at(journey, country.ridden, frame);
        if (!arch) continue;
        const Rib& rib = (*arch)[1];
        const Box box = box_round(rib.centre, rib.centre).grown(rib.outer_m + 5);
        const double height_m = rib.centre.y - country.landscape.survey(box).ground_at(box.centre()).at.y;
        if (height_m > 12 || !country.caves.ribs_within(box).empty() ||
            std::ranges::any_of(lines.within(box), [&](const Clearing& line) { return is_in_the_way(rib, line); }))
            continue;
        add_vault_chunk(chunks, *arch, country);
        frame += gap_frames;
    }
}

}  // namespace sledsong::coaster
