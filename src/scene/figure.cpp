#include "scene/figure.hpp"

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

using physics::PointName;

constexpr double outline_px = 0.36;

Vec2 spine_of(const Posture& posture) {
    return unit(posture.points[physics::shoulder] - posture.points[physics::butt], {0, -1});
}

/// Each part is drawn about an origin of its own, with x forwards and y downwards as he sits at the start.
class Portrait {
public:
    Portrait(DrawList& list, const View& view, const Palette& palette, const Figure& figure, double rim_px = 0)
        : world_(list, view),
          view_(view),
          palette_(palette),
          figure_(figure),
          up_(spine_of(figure.posture)),
          rim_px_(rim_px) {}

    void draw() {
        const bool body_shows = view_.shows(at(physics::butt), 30);
        if (body_shows) {
            draw_scarf_tail();
            draw_arm(physics::left_hand, true);
            draw_leg(physics::left_foot, true);
        }
        if (view_.shows(at(physics::tail), 30)) draw_sled();
        if (!body_shows) return;
        draw_leg(physics::right_foot, false);
        draw_jacket();
        draw_collar();
        draw_head();
        draw_arm(physics::right_hand, false);
    }

private:
    /// His far arm and leg are in shadow.
    Colour shaded(Colour colour, bool far) const { return far ? mix(colour, palette_.outline, 0.28) : colour; }

    Vec2 at(PointName point) const { return figure_.posture.points[point]; }
    Pen facing(Vec2 origin, Vec2 forwards) const { return world_.within(origin, forwards, quarter_turn(forwards)); }

    /// Paints the traced path as an outlined shape.
    void solid(Pen& pen, Colour colour) const {
        outline(pen, 0);
        if (rim_px_ == 0) pen.again().fill(colour);
    }

    /// Paints the traced path as an outlined rod.
    void rod(Pen& pen, Colour colour, double width) const {
        outline(pen, width);
        if (rim_px_ == 0) pen.again().stroke(colour, width);
    }

    void outline(Pen& pen, double width) const {
        pen.stroke(rim_px_ > 0 ? palette_.rim : palette_.outline, width + 2 * (outline_px + rim_px_));
    }

    void draw_sled() {
        const Vec2 along = unit(at(physics::nose) - at(physics::tail));
        // A broken sled may be inside out.
        const double side = cross(along, at(physics::peg) - at(physics::tail)) > 0 ? -1 : 1;
        Pen pen = world_.within(at(physics::tail), along, quarter_turn(along) * side);

        rod(pen.segment({1.6, -0.9}, {2.4, -3.2}).segment({12.4, -0.9}, {11.6, -3.2}), palette_.runners, 0.8);
        pen.move({-1.6, -1.2}).bend({-1, -0.8}, {0, -0.8}).line({14, -0.8});
        pen.cubic({17.2, -0.8}, {18.9, -2.6}, {18.7, -4.6}).cubic({18.5, -6.6}, {15.9, -6.9}, {15.5, -5.3});
        rod(pen.bend({15.4, -4.3}, {16.5, -4.3}), palette_.runners, 0.9);
        rod(pen.segment({-0.4, -3.4}, {14.2, -3.4}), palette_.sled, 1.15);

        const Vec2 knot{17, -6.3};
        if (figure_.posture.crashed) {
            pen.move(knot).cubic({15, -8.5}, {13, -5}, {10, -4.6}).stroke(palette_.rope, 0.4);
            return;
        }
        const Vec2 down = quarter_turn(along) * side;
        const Vec2 tied = at(physics::tail) + along * knot.x + down * knot.y;
        for (const PointName hand : {physics::left_hand, physics::right_hand})
            world_.move(tied).bend(mix(tied, at(hand), 0.5) + down * 0.8, at(hand));
        world_.stroke(palette_.rope, 0.4);
    }

    void draw_leg(PointName foot, bool far) {
        const Vec2 hip = at(physics::butt) + up_ * 0.3;
        const Vec2 along = unit(at(foot) - at(physics::butt));
        // The foot's point is the sole of his boot, which at rest lies level, an eighth of a turn from his leg.
        const Vec2 toe = turned(along, {0.74, -0.67});
        const Vec2 sole = at(foot) + toe * (far ? 1.1 : 0) - quarter_turn(toe) * 0.5;
        const Vec2 ankle = sole - quarter_turn(toe) * 2;
        const Vec2 knee = mix(hip, ankle, 0.58) - quarter_turn(along) * 2.1;
        world_.move(hip).line(mix(hip, knee, 0.75)).bend(knee, mix(knee, ankle, 0.4)).line(ankle);
        rod(world_, shaded(palette_.trousers, far), 2.2);

        Pen pen = facing(sole, toe);
        pen.move({-1.15, -2.1}).line({1.05, -2.1}).line({1.1, -1.5}).cubic({2.6, -1.6}, {3, -0.6}, {2.7, 0});
        solid(pen.line({-1.15, 0}).close(), shaded(palette_.boots, far));
        rod(pen.segment({-0.95, -2.3}, {0.9, -2.3}), shaded(palette_.trim, far), 0.75);
    }

    void draw_arm(PointName hand, bool far) {
        const Vec2 shoulder = at(physics::shoulder) - up_ * 2.1;
        const Vec2 grip = at(hand) + up_ * (far ? 0.7 : 0);
        const Vec2 elbow = mix(shoulder, grip, 0.45) + quarter_turn(unit(grip - shoulder)) * 1.5;
        const Vec2 forearm = unit(grip - elbow);
        rod(world_.move(shoulder).bend(elbow, grip - forearm * 1.7),
            shaded(mix(palette_.jacket, palette_.trim, 0.12), far), 1.9);

        Pen pen = facing(grip, forearm);
        solid(pen.oval({0, 0}, {1.2, 0.98}).circle({-0.25, -0.95}, 0.48), shaded(palette_.scarf, far));
        rod(pen.segment({-1.3, -0.65}, {-1.3, 0.65}), shaded(palette_.trim, far), 0.6);
    }

    void draw_jacket() {
        Pen pen = facing(at(physics::butt), quarter_turn(up_));
        pen.move({-2.7, 0.2}).cubic({-3.2, -2.4}, {-2.6, -5.9}, {0, -6}).cubic({2.3, -5.9}, {2.9, -3}, {2.6, -0.7});
        solid(pen.bend({0, 1.2}, {-2.7, 0.2}).close(), palette_.jacket);
        pen.move({-2.7, 0.2}).cubic({-3.1, -1.9}, {-2.75, -4.6}, {-1.2, -5.6}).bend({-2.1, -2.5}, {-1.3, 0.55});
        pen.close().fill(shaded(palette_.jacket, true));
        rod(pen.move({-2.5, 0.2}).bend({0, 0.9}, {2.4, -0.7}), palette_.trim, 0.8);
    }

    void draw_collar() {
        Pen pen = facing(at(physics::shoulder) - up_ * 0.45, quarter_turn(up_));
        rod(pen.move({-1.9, -0.5}).bend({0, 0.5}, {1.9, -0.1}), palette_.scarf, 1.6);
        pen.segment({-0.9, -0.6}, {-1.15, 0.4}).segment({0.8, -0.4}, {0.85, 0.65}).stroke(palette_.trim, 0.6);
    }

    /// When he is slow the physics lets his scarf hang through him and the sled, so it is swung out behind his neck.
    Vec2 lifted(Vec2 knot) const {
        const Vec2 neck = at(physics::shoulder);
        const Vec2 away = knot - neck;
        const Vec2 lowest = unit(-quarter_turn(up_) - up_ * 0.42);
        const double hanging = figure_.posture.crashed
                                   ? 0
                                   : ease(0.3, 0.5, -dot(unit(away), up_)) * ease(3.5, 2, length(figure_.velocity));
        return neck + unit(mix(unit(away), lowest, 0.88 * hanging)) * length(away);
    }

    void draw_scarf_tail() {
        // The physics shakes each knot on its own; evened out, they ripple as cloth does.
        constexpr std::size_t count = physics::Scarf::knot_count + 1;
        std::array<Vec2, count> spine{at(physics::shoulder)};
        std::ranges::copy(figure_.posture.scarf, spine.begin() + 1);
        for (Vec2& knot : spine) knot = lifted(knot);
        for (int pass = 0; pass < 2; ++pass) {
            const std::array<Vec2, count> rough = spine;
            for (std::size_t i = 1; i + 1 < count; ++i)
                spine[i] = mix(rough[i], mix(rough[i - 1], rough[i + 1], 0.5), 0.5);
        }
        std::array<Vec2, count> across;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 heading = unit(spine[std::min(i + 1, count - 1)] - spine[i == 0 ? 0 : i - 1]);
            across[i] = quarter_turn(heading) * mix(0.75, 1.15, static_cast<double>(i) / (count - 1));
        }

        const Vec2 end = spine.back();
        const Vec2 out = -quarter_turn(across.back());
        for (const double tassel : {-0.7, 0.0, 0.7})
            world_.segment(end + across.back() * tassel, end + across.back() * (tassel * 1.35) + out * 1.1);
        world_.stroke(palette_.scarf, 0.5);

        world_.move(spine[0] + across[0]);
        for (std::size_t i = 1; i < count; ++i) world_.line(spine[i] + across[i]);
        for (std::size_t i = count; i-- > 0;) world_.line(spine[i] - across[i]);
        solid(world_.close(), palette_.scarf);
        for (std::size_t i = 1; i + 2 < count; i += 2) {
            world_.move(spine[i] + across[i]).line(spine[i + 1] + across[i + 1]);
            world_.line(spine[i + 1] - across[i + 1]).line(spine[i] - across[i]).close();
        }
        world_.fill(palette_.trim);
    }

    void draw_head() {
        const Vec2 neck = unit(figure_.head - at(physics::shoulder) + up_, up_);
        const Vec2 forwards = quarter_turn(neck);
        Pen pen = facing(figure_.head, forwards);
        const Vec2 going =
            Vec2{dot(figure_.velocity, forwards), -dot(figure_.velocity, neck)} * (1 / (3 + length(figure_.velocity)));

        if (figure_.has_face) {
            // A photograph's head is larger, to be recognised, and has no hat to hide it.
            constexpr Vec2 middle{0.2, -1.7};
            constexpr double radius = 5;
            solid(pen.circle(middle, radius + outline_px), palette_.trim);
            if (rim_px_ == 0) pen.circle(middle, radius).picture(Paint::face, middle, middle + Vec2{radius, 0});
            return;
        }
        solid(pen.circle({0, 0}, head_radius_px).circle({3.2, 0.75}, 0.62), palette_.skin);
        pen.move({-3.25, -0.6}).line({-0.7, -1.6}).bend({-0.7, 0}, {-1.5, 0.5}).bend({-1.7, 1.7}, {-2.6, 2});
        pen.bend({-3.5, 0.9}, {-3.25, -0.6}).close().fill(palette_.hair);
        pen.circle({-1.45, 0.75}, 0.68).fill(mix(palette_.skin, palette_.cheeks, 0.25));
        if (rim_px_ == 0) draw_face(pen, going);

        const Vec2 bobble = Vec2{-1.3, -5.9} - Vec2{going.x * 1.5, going.y * 0.5};
        pen.move({-3.4, -1.2}).cubic({-4, -3.6}, bobble + Vec2{-1.2, 1}, bobble + Vec2{0, 0.5});
        solid(pen.cubic(bobble + Vec2{2.6, 0.3}, {2.9, -4.2}, {2.8, -2.3}).close(), palette_.hat);
        rod(pen.move({-3.15, -0.95}).bend({-0.3, -2.35}, {2.65, -2.15}), palette_.trim, 1.25);
        solid(pen.circle(bobble, 1.2), palette_.trim);
    }

    void draw_face(Pen& pen, Vec2 going) const {
        pen.oval({0.15, 1.45}, {0.8, 0.6}).fill(palette_.cheeks);
        for (const Vec2 eye : {Vec2{0.75, -0.05}, Vec2{2.35, -0.15}}) {
            if (figure_.posture.crashed) {
                pen.segment(eye - Vec2{0.4, 0.4}, eye + Vec2{0.4, 0.4});
                pen.segment(eye + Vec2{-0.4, 0.4}, eye + Vec2{0.4, -0.4}).stroke(palette_.eyes, 0.3);
            } else if (figure_.eyes_shut) {
                pen.move(eye + Vec2{-0.45, 0.2})
                    .bend(eye - Vec2{0, 0.55}, eye + Vec2{0.45, 0.2})
                    .stroke(palette_.eyes, 0.32);
            } else {
                const Vec2 pupil = eye + going * 0.2;
                pen.oval(pupil, {0.42, 0.58}).fill(palette_.eyes);
                pen.circle(pupil + Vec2{0.12, -0.22}, 0.16).fill(palette_.trim);
            }
        }
        if (figure_.posture.crashed) {
            pen.oval({1.6, 1.75}, {0.42, 0.5}).fill(palette_.eyes);
            return;
        }
        const double open = figure_.cheer;
        pen.move({1.05, 1.4}).bend({1.7, mix(2.1, 1.6, open)}, {2.35, 1.4});
        pen.cubic({mix(1.92, 2.3, open), mix(1.87, 2.8, open)}, {mix(1.48, 1.1, open), mix(1.87, 2.8, open)},
                  {1.05, 1.4});
        pen.close().fill(mix(palette_.cheeks, palette_.eyes, 0.55)).again().stroke(palette_.eyes, 0.26);
    }

    Pen world_;
    const View& view_;
    const Palette& palette_;
    const Figure& figure_;
    Vec2 up_;
    double rim_px_;  ///< With one, only the rim round him is drawn.
};

}  // namespace

Vec2 upright_head_of(const Posture& posture) {
    const Vec2 up = spine_of(posture);
    return posture.points[physics::shoulder] + up * 3.5 + quarter_turn(up) * 0.3;
}

Palette dressed(Palette palette, std::size_t rider, std::size_t riders, const Look& look) {
    if (rider > 0) palette.scarf = palette.hat = palette.of_rider(rider);
    const auto is_jacket = [](const auto& asked) { return asked.first == &Palette::jacket; };
    if (riders > 1 && (rider > 0 || std::ranges::none_of(look.colours, is_jacket)))
        palette.jacket = palette.of_rider(rider);
    return palette;
}

void draw_rim(DrawList& list, const View& view, const Palette& palette, const Figure& figure, double width) {
    if (palette.rim.alpha > 0)
        Portrait(list, view, palette, figure, width * view.at_least(0.55, 2.6 * dot_px_of(list.size))).draw();
}

void draw_figure(DrawList& list, const View& view, const Palette& palette, const Figure& figure) {
    Portrait(list, view, palette, figure).draw();
}

}  // namespace sledsong::scene
