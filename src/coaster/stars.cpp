#include "coaster/stars.hpp"

#include "theme/palette.hpp"

namespace sledsong::coaster {
namespace {

constexpr double sky_radius = 100;

}  // namespace

Vec3 any_direction(math::Random& random) {
    const double height = random.between(-1, 1);
    const Vec2 round = math::direction(random.between(0, math::full_turn));
    const double reach = std::sqrt(1 - height * height);
    return {round.x * reach, height, round.y * reach};
}

Colour any_star_colour(math::Random& random) {
    constexpr std::array<Colour, 4> colours{{{255, 249, 205}, {237, 232, 191}, {205, 201, 165}, {138, 136, 112}}};
    return colours[random.next() % colours.size()];
}

void add_star(Mesh& mesh, Vec3 centre, double size, Colour colour, math::Random& random) {
    const Vec3 forward = any_direction(random);
    const Axes axes = axes_along({}, forward, any_direction(random));
    for (const double s : {size, -size}) {
        const std::array<Vec3, 4> tips{axes.at(s, s, s), axes.at(s, -s, -s), axes.at(-s, s, -s), axes.at(-s, -s, s)};
        for (std::size_t i = 0; i < 4; ++i) {
            add_triangle(mesh, {centre + tips[(i + 1) % 4], centre + tips[(i + 2) % 4], centre + tips[(i + 3) % 4]},
                         lit(colour, -normalised(tips[i]), 0.7));
        }
    }
}

Mesh night_sky(Colour fog) {
    const auto dusk = [fog](double share) { return scene::mix(fog, rgb(0x4a3590), share); };
    Mesh mesh;
    add_dome(mesh, sky_radius * 1.05,
             std::array<SkyBand, 7>{{{-24, fog},
                                     {-10, dusk(0.1)},
                                     {-2, dusk(0.36)},
                                     {2, dusk(0.36)},
                                     {12, dusk(0.16)},
                                     {24, dusk(0.05)},
                                     {40, fog}}});
    math::Random random(2);
    for (int i = 0; i < 700; ++i) {
        const Vec3 centre = any_direction(random) * sky_radius;
        const double size = sky_radius * random.between(0.0005, 0.0017);
        const Colour colour = any_star_colour(random);
        add_star(mesh, centre, size, colour, random);
    }
    finish_mesh(mesh);
    return mesh;
}

Mesh day_sky(Colour fog) {
    const auto blue = [fog](double share) { return scene::mix(fog, rgb(0x9ccbf5), share); };
    Mesh mesh;
    add_dome(mesh, sky_radius,
             std::array<SkyBand, 6>{
                 {{-90, blue(0.3)}, {-45, blue(0.15)}, {-8, fog}, {6, blue(0.3)}, {35, blue(0.8)}, {90, blue(1)}}});
    finish_mesh(mesh);
    return mesh;
}

}  // namespace sledsong::coaster
