#include "coaster/rider/puppet.hpp"

#include "coaster/rider/plane.hpp"
#include "coaster/shapes.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr double half_sled_px = 3.4;

Surface worn(Colour colour) { return {colour, Material::cloth}; }

/// With up a quarter turn anticlockwise from `forwards`, so that its right is towards the viewer.
Axes facing(Vec2 origin, Vec2 forwards, double z = 0) {
    return {in_space(origin, z), in_space(forwards), in_space(-quarter_turn(forwards))};
}

Axes trunk_of(const scene::Posture& posture) {
    const Vec2 spine = scene::unit(posture.points[physics::shoulder] - posture.points[physics::butt], {0, -1});
    return facing(posture.points[physics::butt], quarter_turn(spine));
}

void add_bead(Mesh& mesh, Vec3 centre, double radius, const Surface& surface) {
    add_ball(mesh, {centre}, {radius, radius, radius}, 8, surface);
}

void add_limb(Mesh& mesh, Vec3 root, Vec3 joint, Vec3 end, double radius, const Surface& surface) {
    add_rod(mesh, root, joint, radius, surface);
    add_bead(mesh, joint, radius, surface);
    add_rod(mesh, joint, end, radius * 0.9, surface);
}

/// Its origin is the tail, on the ground.
Axes sled_of(const scene::Posture& posture) {
    const Vec2 tail = posture.points[physics::tail];
    Axes sled = facing(tail, scene::unit(posture.points[physics::nose] - tail));
    // A broken sled may be inside out.
    if (dot(in_space(posture.points[physics::peg] - tail), sled.up) < 0) sled.up = -sled.up;
    return sled;
}

void add_sled_at(Mesh& mesh, const Axes& sled, const theme::Palette& palette) {
    constexpr std::array<Vec2, 9> runner{{{-1.8, 1},
                                          {-0.4, 0.45},
                                          {14, 0.45},
                                          {16.6, 1.1},
                                          {18.3, 2.8},
                                          {18.7, 4.6},
                                          {18, 6},
                                          {16.6, 6.3},
                                          {15.8, 5.2}}};
    for (const double side : {-half_sled_px, half_sled_px}) {
        for (std::size_t i = 0; i < runner.size(); ++i) {
            const Vec3 point = sled.at(side, runner[i].y, runner[i].x);
            if (i > 0)
                add_rod(mesh, sled.at(side, runner[i - 1].y, runner[i - 1].x), point, 0.45, worn(palette.runners));
        }
        for (const double ahead : {2.0, 12.0})
            add_rod(mesh, sled.at(side, 0.45, ahead), sled.at(side * 0.8, 3.2, ahead), 0.4, worn(palette.runners));
    }
    for (const double across : {-2.2, 0.0, 2.2})
        add_box(mesh, sled.moved(across, 3.4, 6.9), {0.95, 0.35, 7.5}, worn(palette.sled));
    add_rod(mesh, sled.at(-half_sled_px, 6, 18), sled.at(half_sled_px, 6, 18), 0.35, worn(palette.sled));
}

void add_leg(Mesh& mesh, const scene::Posture& posture, Vec2 foot, double side, const theme::Palette& palette) {
    const Vec2 hip = posture.points[physics::butt];
    const Vec2 along = scene::unit(foot - hip);
    // The foot's point is the sole of his boot, which at rest lies level, an eighth of a turn from his leg.
    const Axes boot = facing(foot, turned(along, {0.74, -0.67}), side * 4.6).moved(0, 1.5, 0);
    const Vec2 knee = scene::mix(hip, on_track(boot.origin), 0.6) - quarter_turn(along) * 2.3;
    add_limb(mesh, in_space(hip, side * 1.4), in_space(knee, side * 3.7), boot.at(0, 0.8, 0), 1.2,
             worn(palette.trousers));
    add_ball(mesh, boot.moved(0, 0, 0.7), {1.15, 1.1, 2}, 8, worn(palette.boots));
    add_ball(mesh, boot.moved(0, 1.1, -0.1), {1.35, 0.6, 1.35}, 8, worn(palette.trim));
}

Vec3 hand_of(const scene::Figure& figure, double side) {
    return in_space(figure.posture.points[side > 0 ? physics::right_hand : physics::left_hand], side * 2.6);
}

void add_arm(Mesh& mesh, const scene::Figure& figure, Vec3 hand, double side, const theme::Palette& palette) {
    const Axes trunk = trunk_of(figure.posture);
    const Vec3 shoulder = trunk.at(side * 2.3, 3.8, 0);
    const Vec3 elbow = between(shoulder, hand, 0.45) + Vec3{0, 0, side * 1.2} - trunk.up * 0.9;
    add_bead(mesh, shoulder, 1.15, worn(palette.jacket));
    add_limb(mesh, shoulder, elbow, hand, 0.95, worn(palette.jacket));
    add_bead(mesh, between(hand, elbow, 0.25), 1.02, worn(palette.trim));
    add_bead(mesh, hand, 1.15, worn(palette.scarf));
}

void add_head(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette) {
    const Vec2 spine = on_track(trunk_of(figure.posture).up);
    const Vec2 neck = scene::unit(figure.head - figure.posture.points[physics::shoulder] + spine, spine);
    const Axes head = facing(figure.head, quarter_turn(neck));
    add_ball(mesh, head, {3.1, 3.1, 3.1}, 12, worn(palette.skin));
    add_ball(mesh, head.moved(0, 0.2, -0.75), {3, 2.8, 2.75}, 12, worn(palette.hair));
    add_bead(mesh, head.at(0, -0.7, 3.05), 0.55, worn(palette.skin));
    add_ball(mesh, head.moved(0, -1.6, 2.45), {0.7, 0.2 + 0.35 * figure.cheer, 0.3}, 8, {palette.eyes, Material::lamp});
    for (const double side : {-1.0, 1.0}) {
        add_bead(mesh, head.at(side * 3.05, -0.5, 0), 0.65, worn(palette.skin));
        add_ball(mesh, head.moved(side * 1.3, 0, 2.65), {0.4, figure.eyes_shut ? 0.12 : 0.55, 0.35}, 8,
                 {palette.eyes, Material::lamp});
        add_bead(mesh, head.at(side * 1.8, -1.05, 1.6), 0.68, {palette.cheeks, Material::lamp});
    }
    const Axes hat = axes_along(head.at(0, 1.5, -0.3), head.forward + head.up * 0.22, head.up);
    add_ball(mesh, hat.moved(0, 0.7, 0), {3, 3, 3.05}, 12, worn(palette.hat));
    add_ball(mesh, hat, {3.5, 1.05, 3.55}, 12, worn(palette.trim));
    const Vec3 lag = in_space(figure.velocity) * (-0.9 / (3 + length(figure.velocity)));
    add_bead(mesh, hat.at(0, 4.4, 0) + lag, 1.25, worn(palette.trim));
}

void add_scarf(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette) {
    // The physics shakes each knot on its own; evened out, they ripple as cloth does.
    std::array<Vec2, physics::Scarf::knot_count + 1> knots{figure.posture.points[physics::shoulder]};
    std::ranges::copy(figure.posture.scarf, knots.begin() + 1);
    const auto place_of = [&](std::size_t i) {
        const Vec2 before = knots[i == 0 ? 0 : i - 1];
        const Vec2 after = knots[std::min(i + 1, knots.size() - 1)];
        return facing(scene::mix(knots[i], scene::mix(before, after, 0.5), 0.5), scene::unit(after - before));
    };
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        // On a slant, it shows both from behind and from the side.
        const Axes from = place_of(i);
        const Axes to = place_of(i + 1);
        const std::array corners{from.at(-0.9, -0.8, 0), from.at(0.9, 0.8, 0), to.at(0.9, 0.8, 0),
                                 to.at(-0.9, -0.8, 0)};
        for (const Vec3 side : {from.up - from.right(), from.right() - from.up})
            add_face(mesh, corners, side, {i % 2 == 0 ? palette.scarf : palette.trim, Material::lamp});
    }
}

}  // namespace

void add_sled(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette) {
    add_sled_at(mesh, sled_of(figure.posture), palette);
}

void add_legs_and_rope(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette) {
    const scene::Posture& posture = figure.posture;
    for (const double side : {-1.0, 1.0}) {
        add_leg(mesh, posture, posture.points[side > 0 ? physics::right_foot : physics::left_foot], side, palette);
        if (!posture.crashed)
            add_rod(mesh, hand_of(figure, side), sled_of(posture).at(side * 2.6, 6, 18), 0.16,
                    {palette.rope, Material::lamp});
    }
}

void add_body(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette) {
    for (const double side : {-1.0, 1.0}) add_arm(mesh, figure, hand_of(figure, side), side, palette);
    const Axes trunk = trunk_of(figure.posture);
    add_ball(mesh, trunk.moved(0, 2.3, 0), {2.9, 3.9, 2.7}, 10, worn(palette.jacket));
    add_ball(mesh, trunk.moved(0, -0.3, 0), {2.9, 0.9, 2.75}, 12, worn(palette.trim));
    add_ball(mesh, trunk.moved(0, 5.4, 0), {2.6, 1.1, 2.5}, 12, worn(palette.scarf));
    add_head(mesh, figure, palette);
    add_scarf(mesh, figure, palette);
}

}  // namespace sledsong::coaster
