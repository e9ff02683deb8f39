#include "scenery/landscape.hpp"

#include <algorithm>

#include "math/trig.hpp"

namespace sledsong::scenery {
namespace {

constexpr double delicate_intensity = 0.2;
constexpr double rugged_intensity = 0.5;

double intensity_at(std::span<const int> intensity_percents, std::size_t frame) {
    return intensity_percents.empty()
               ? 0.5
               : intensity_percents[std::min(frame / frames_per_second, intensity_percents.size() - 1)] / 100.0;
}

// A tree stands on the origin and is 1 tall.

Figure fir(math::Random& random) {
    const double width = random.between(0.24, 0.32);
    Stroke outline{{0, -1},
                   {0.55 * width, -0.68},
                   {0.25 * width, -0.7},
                   {0.8 * width, -0.4},
                   {0.42 * width, -0.43},
                   {1.1 * width, -0.13}};
    for (std::size_t i = outline.size(); i-- > 0;) outline.push_back({-outline[i].x, outline[i].y});
    return {outline, {{0, -0.13}, {0, 0}}};
}

/// Part of an ellipse, clockwise between those shares of a turn from rightwards.
Stroke arc_of(Vec2 centre, Vec2 radii, double from_turns, double to_turns, int steps) {
    Stroke points;
    for (int i = 0; i <= steps; ++i) {
        const Vec2 out = math::direction(math::full_turn * (from_turns + (to_turns - from_turns) * i / steps));
        points.push_back(centre + Vec2{out.x * radii.x, out.y * radii.y});
    }
    return points;
}

Figure round_tree(math::Random& random) {
    const double side = random.chance(0.5) ? 0.13 : -0.13;
    return {arc_of({0, -0.64}, {random.between(0.24, 0.34), 0.36}, 0.25, 1.25, 16),
            {{0, 0}, {0, -0.72}},
            {{0, -0.42}, {side, -0.58}}};
}

Figure cloud() {
    return {arc_of({-0.55, 0}, {0.3, 0.28}, 0.5, 0.8, 5),
            arc_of({-0.08, -0.2}, {0.38, 0.36}, 0.53, 0.97, 7),
            arc_of({0.45, 0}, {0.4, 0.3}, 0.69, 1, 5),
            {{0.85, 0}, {-0.85, 0}}};
}

void plant_trees(Drawing& drawing, const Ground& ground, std::span<const int> intensity_percents, double richness,
                 math::Random random) {
    for (double x = ground.left_x() + 20; x < ground.right_x() - 20;) {
        const double intensity = intensity_at(intensity_percents, ground.frame_at(x));
        const bool round = random.chance(intensity < delicate_intensity ? 0.9 : intensity < rugged_intensity ? 0.3 : 0);
        const Figure tree = round ? round_tree(random) : fir(random);
        double height_px = random.between(17, 28) + 16 * intensity;
        while (ground.is_drawn_at(x) && height_px > 13 &&
               !drawing.place(placed(tree, ground.at(x), height_px), Ink::trees, 0.5))
            height_px *= 0.8;
        // They grow in clumps.
        const bool clearing = random.chance(0.5 - 0.35 * intensity);
        x += 0.4 * height_px + 11 + (clearing ? random.between(30, 130) / richness : random.between(0, 8));
    }
}

// Far-off land is 2 wide about the origin, and fades out at its foot.

Figure hills(math::Random& random) {
    const auto hill = [](double middle_x, double half_width, double height, double from_share) {
        constexpr int steps = 14;
        Stroke points;
        for (int i = 0; i <= steps; ++i) {
            const double share = from_share + (0.85 - from_share) * i / steps;
            points.push_back({middle_x + half_width * share, -height * (1 + math::direction(math::pi * share).x) / 2});
        }
        return points;
    };
    const double height = random.between(0.22, 0.32);
    Figure figure{hill(-0.3, 0.85, height, -0.85), hill(0.55, 0.7, 0.75 * height, -0.42)};
    for (const std::size_t place : {5, 6, 8}) {
        const Figure tree = round_tree(random);
        for (Stroke& stroke : placed(tree, figure[0][place], random.between(0.08, 0.12)))
            figure.push_back(std::move(stroke));
    }
    return figure;
}

/// Each side reaches its own share of the way down, since a nearer peak may hide the rest.
void add_peak(Figure& figure, Vec2 summit, double left_share, double right_share, math::Random& random) {
    const double height = -summit.y;
    const auto on_side = [&](double side, double share) {
        return summit + Vec2{side * (0.9 * share + 0.25 * share * share), share} * height;
    };
    constexpr double snow_share = 0.3;
    figure.push_back(
        {on_side(-1, left_share), on_side(-1, snow_share), summit, on_side(1, snow_share), on_side(1, right_share)});
    Stroke snow;
    for (int i = 0; i <= 4; ++i) {
        snow.push_back(on_side(-1 + i / 2.0, snow_share) +
                       Vec2{0, i % 2 == 1 ? height * random.between(0.06, 0.16) : 0});
    }
    figure.push_back(snow);
}

Figure peaks(math::Random& random) {
    Figure figure;
    add_peak(figure, {0, -0.55}, 1, 1, random);
    add_peak(figure, {-0.56, -random.between(0.34, 0.42)}, 1, 0.42, random);
    add_peak(figure, {0.56, -random.between(0.3, 0.38)}, 0.36, 1, random);
    return figure;
}

/// It lies beyond him, so it goes in the sky over his path, as low as it is free to.
void raise_hills(Drawing& drawing, const Ground& ground, std::span<const int> intensity_percents, double richness,
                 math::Random random) {
    for (double x = ground.left_x() + 100; x < ground.right_x() - 100;) {
        const double intensity = intensity_at(intensity_percents, ground.frame_at(x));
        const bool rugged = intensity >= rugged_intensity;
        const bool cloudy = random.chance(rugged ? 0.2 : 0.45);
        const Figure figure = cloudy ? cloud() : rugged ? peaks(random) : hills(random);
        const double half_width_px = cloudy ? random.between(18, 30) : random.between(48, 62) + 22 * intensity;
        const double lowest_px = cloudy ? random.between(95, 125) : 84;
        // Under a loop the ground is far below him, and nothing belongs inside it.
        const bool open = ground.is_drawn_at(x) && ground.at(x).y - ground.highest_pass_y(x) < lowest_px + 60;
        for (int step = 0; open && step < 6; ++step) {
            if (drawing.place(placed(figure, ground.at(x) - Vec2{0, lowest_px + 12 * step}, half_width_px),
                              cloudy ? Ink::sky : Ink::hills, 0.4))
                break;
        }
        x += half_width_px + 90 + random.between(0, 150) / richness;
    }
}

}  // namespace

void draw_landscape(Drawing& drawing, const Ground& ground, std::span<const int> intensity_percents, double richness,
                    math::Random random) {
    plant_trees(drawing, ground, intensity_percents, richness, random.branch(0));
    raise_hills(drawing, ground, intensity_percents, richness, random.branch(1));
}

}  // namespace sledsong::scenery
