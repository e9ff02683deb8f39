#include "coaster/stars.hpp"

namespace sledsong::coaster {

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

Mesh starry_sky(int count, double radius) {
    Mesh dome;
    math::Random random(2);
    for (int i = 0; i < count; ++i) {
        const Vec3 centre = any_direction(random) * radius;
        const double size = radius * random.between(0.0005, 0.0017);
        const Colour colour = any_star_colour(random);
        add_star(dome, centre, size, colour, random);
    }
    finish_mesh(dome);
    return dome;
}

}  // namespace sledsong::coaster
