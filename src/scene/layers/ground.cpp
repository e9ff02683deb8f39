// The land under the track, which the bass swells.

#include "scene/layers/brush.hpp"
#include "scene/layers/finish.hpp"
#include "scene/layers/firs.hpp"
#include "scene/motion.hpp"

namespace sledsong::scene {
namespace {

constexpr double swell_frames = 28;

/// What one note of the bass does to the land near him.
struct Swell {
    Vec2 at;
    double half_width_px = 0;
    double strength = 0;
    int pitch = 0;

    double share_at(Vec2 point) const {
        return strength * ease(half_width_px, 0, std::abs(point.x - at.x)) * ease(260, 120, std::abs(point.y - at.y));
    }
};

std::vector<Swell> swells_of(const Brush& brush) {
    const Moment& moment = brush.moment;
    std::vector<Swell> swells;
    if (moment.is_still()) return swells;
    for (const ShownNote& note :
         moment.world.pulse.between(Role::bass, moment.frame - swell_frames, moment.frame + 1)) {
        const double age = moment.frame - note.frame;
        const double strength = brush.layer.music * mix(0.65, 1, moment.world.pulse.loudness_of(note));
        swells.push_back({body_at(moment.world.rides.back(), note.frame + 5), 46 + 2.4 * age,
                          strength * ease_out(-1, 3, age) * ease(swell_frames, 2, age), note.pitch});
    }
    return swells;
}

class LandPainter {
public:
    LandPainter(Brush& brush, const Land& land, std::span<const Swell> swells)
        : brush_(brush),
          land_(land),
          swells_(swells),
          pen_(brush.moment.track_pen()),
          seen_(brush.moment.view.world().grown(px_of(12))) {
        // From far off it is drawn more coarsely, at places that do not shift from one frame to the next.
        double step_px = land.column_px / 2;
        while (step_px < px_of(7)) step_px *= 2;
        const double left_x = land.is_ledge() ? std::max(land.left_x, seen_.low.x) : seen_.low.x;
        const double right_x = land.is_ledge() ? std::min(land.right_x(), seen_.high.x) : seen_.high.x;
        for (std::int64_t step = cell_of((left_x - land.left_x) / step_px); top_.empty() || top_.back().x < right_x;
             ++step) {
            const double x = land.left_x + static_cast<double>(step) * step_px;
            top_.push_back(surface_at(land.is_ledge() ? std::min(x, land.right_x()) : x));
        }
    }

    void draw() {
        if (std::ranges::min(top_, {}, &Vec2::y).y > seen_.high.y + brush_.layer.size) return;
        if (land_.is_ledge() && land_.right_x() - land_.left_x < px_of(70)) return;
        if (shows(brush_.shade)) draw_trees();
        draw_rock();
        draw_stones();
        if (brush_.layer.hatch > 0) draw_hatching();
        if (shows(brush_.light)) fill_between(top_, snow_line(top_), brush_.light);
        draw_swells();
        if (!shows(brush_.line)) return;
        pen_.through(top_);
        if (land_.is_ledge()) pen_.through(underside());
        pen_.stroke(brush_.line, px_of(brush_.layer.width));
    }

private:
    double px_of(double dots) const { return dots * brush_.dot_px / brush_.moment.view.scale; }

    Vec2 surface_at(double x) const {
        const Vec2 point{x, land_.top_at(x)};
        double swell = 0;
        for (const Swell& each : swells_) swell = std::max(swell, each.share_at(point));
        const double most_px = brush_.moment.may_move() ? std::clamp(land_.room_at(x) - 16, 0.0, 13.0) : 0;
        return point - Vec2{0, most_px * std::min(1.0, swell)};
    }

    double floor_y_at(double x) const { return land_.is_ledge() ? land_.bottom_at(x) : seen_.high.y; }

    /// Snow lies thin on a steep slope.
    double snow_px_at(double x) const {
        const double slope = std::abs(land_.top_at(x + 12) - land_.top_at(x - 12)) / 24;
        const double thickness_px =
            (land_.is_ledge() ? 0.5 : 1) * (5 + 7 * noise_at(x / 44, 5) + 2.5 * noise_at(x / 17, 6));
        return std::max(thickness_px * mix(1, 0.7, ramp(0.6, 1.6, slope)), px_of(3));
    }

    /// A line so far under the top, which follows less of its swell the deeper it is.
    std::vector<Vec2> strata(double depth_share, const auto& depth_px_at) const {
        std::vector<Vec2> points;
        points.reserve(top_.size());
        for (const auto [x, y] : top_)
            points.push_back(
                {x, std::max(y, std::min(mix(y, land_.top_at(x), depth_share) + depth_px_at(x), floor_y_at(x)))});
        return points;
    }

    std::vector<Vec2> snow_line(std::span<const Vec2> top) const {
        std::vector<Vec2> points;
        for (const auto [x, y] : top)
            points.push_back({x, std::max(y, std::min(mix(y, land_.top_at(x), 0.4) + snow_px_at(x), floor_y_at(x)))});
        return points;
    }

    std::vector<Vec2> underside() const {
        return strata(1, [](double) { return 1e12; });
    }

    void trace_between(std::span<const Vec2> upper, std::span<const Vec2> lower) {
        pen_.through(upper);
        for (std::size_t i = lower.size(); i-- > 0;) pen_.line(lower[i]);
        pen_.close();
    }

    void fill_between(std::span<const Vec2> upper, std::span<const Vec2> lower, Colour colour) {
        trace_between(upper, lower);
        pen_.fill(colour);
    }

    /// Each band of rock is darker than the one above, and they are painted from the deepest up.
    void draw_rock() {
        constexpr std::array depths_px{118.0, 68.0, 34.0};
        const std::vector<Vec2> bottom = underside();
        // From just under the snow, or its edge would show through.
        const std::vector<Vec2> upper = strata(0, [&](double) { return shows(brush_.light) ? px_of(2) : 0; });
        fill_between(upper, bottom, brush_.foot);
        const double scale = (land_.is_ledge() ? 0.36 : 1) * std::max(1.0, px_of(1.9));
        for (std::size_t band = 0; brush_.fill != brush_.foot && band < depths_px.size(); ++band) {
            const auto depth_px_at = [&](double x) {
                return depths_px[band] * scale *
                       mix(0.72, 1.2, noise_at(x / (scale * (70 + depths_px[band])), 7 + band));
            };
            fill_between(upper, strata(0.5, depth_px_at),
                         mix(brush_.foot, brush_.fill, static_cast<double>(band + 1) / depths_px.size()));
        }
    }

    /// Calls `draw` at even steps along the land in view, unless they would run together.
    void along(double pitch_px, std::uint64_t seed, const auto& draw) const {
        if (pitch_px < px_of(4)) return;
        for (std::int64_t cell = cell_of(top_.front().x / pitch_px) - 2; cell <= cell_of(top_.back().x / pitch_px) + 2;
             ++cell) {
            math::Random random = math::Random(seed).branch(cell);
            const double x = (static_cast<double>(cell) + random.between(0.25, 0.75)) * pitch_px;
            if (!land_.is_ledge() || (x > land_.left_x + 5 && x < land_.right_x() - 5)) draw(surface_at(x), random);
        }
    }

    /// Some are crystals, which the bass lights.
    void draw_stones() {
        constexpr double pitch_px = 30;
        constexpr int rows = 9;
        if (pitch_px < px_of(24)) return;
        for (int row = 0; row < (land_.is_ledge() ? 2 : rows); ++row) {
            along(pitch_px, 20 + row, [&](Vec2 top, math::Random random) {
                const Vec2 at{top.x, mix(top.y, land_.top_at(top.x), 0.5) + 20 +
                                         (row + random.share()) * (land_.is_ledge() ? 16 : 24)};
                const double size_px = random.between(1.6, 3.6) * ease(rows + 1, rows - 4, row);
                if (random.chance(0.5) || !seen_.grown(20).overlaps({at, at}) ||
                    (land_.is_ledge() && at.y + 9 > land_.bottom_at(at.x)))
                    return;
                const Vec2 across = math::direction(random.between(-0.7, 0.7)) * size_px;
                Pen pen = pen_.within(at, across, quarter_turn(across));
                const bool plain = brush_.fill == brush_.foot;
                if (random.chance(0.55)) return plain ? void() : draw_crystal(pen, at);
                pen.polygon({{-1.2, 0.1}, {-0.6, -0.7}, {0.6, -0.6}, {1.2, 0.2}, {0.5, 0.7}, {-0.7, 0.7}});
                const double shown = ease(px_of(24), px_of(44), pitch_px);
                plain ? pen.stroke(faded(brush_.line, shown), px_of(0.5 * brush_.layer.width) / size_px)
                      : pen.fill(faded(mix(brush_.fill, pure_white, 0.07), shown));
            });
        }
    }

    void draw_crystal(Pen& pen, Vec2 at) const {
        Colour colour = tinted(
            brush_.fill, brush_.moment.palette.of_pitch(static_cast<int>(std::abs(cell_of(at.x / 90)) % 4 + 5)), 0.42);
        double glow = 0.22;
        for (const Swell& swell : swells_) {
            const double share = swell.strength * ease(2.2 * swell.half_width_px + 20, 30, length(at - swell.at));
            colour = tinted(colour, brush_.moment.palette.of_pitch(swell.pitch), 1.5 * share);
            glow = std::max(glow, share);
        }
        pen.glow({}, 4.5, faded(colour, 0.6 * glow));
        pen.polygon({{0, -1.5}, {0.62, -0.3}, {0.4, 0.8}, {0, 1.3}, {-0.6, 0.3}, {-0.5, -0.6}}).fill(colour);
        pen.polygon({{0, -1.5}, {0.62, -0.3}, {0.4, 0.8}, {0, 1.3}}).fill(faded(pure_white, 0.08 + 0.4 * glow));
    }

    void draw_hatching() {
        // From far off it is coarser by doublings, so that its strokes stay where they are.
        double coarse = 1;
        while (coarse < px_of(2.4)) coarse *= 2;
        along(coarse * brush_.layer.hatch / 5, 8, [&](Vec2 at, math::Random random) {
            const double floor_y = land_.is_ledge() ? land_.bottom_at(at.x) : at.y + 100 * coarse;
            const double slope = (land_.top_at(at.x + 4 * coarse) - land_.top_at(at.x - 4 * coarse)) / (8 * coarse);
            const double reach_px = coarse *
                                    mix(3, 20, noise_at(at.x / (34 * coarse), 9) * noise_at(at.x / (90 * coarse), 10)) *
                                    random.between(0.7, 1.2);
            const Vec2 down = land_.is_ledge() ? Vec2{0, -1} : unit(quarter_turn(unit({1, slope})) + Vec2{-0.6, 0});
            const Vec2 from = land_.is_ledge() ? Vec2{at.x, floor_y} : at + down * (2.5 * coarse);
            pen_.segment(from, from + down * std::min(reach_px + 2, 0.6 * (floor_y - at.y)));
        });
        pen_.stroke(brush_.line, px_of(0.55 * brush_.layer.width));
    }

    /// None reaches the track.
    void draw_trees() {
        const double tallest_px = brush_.layer.size / 5;
        along(std::max(brush_.layer.gap / 5, 0.2 * tallest_px), 11, [&](Vec2 at, math::Random random) {
            const double height_px = std::min(tallest_px * random.between(0.5, 1), land_.room_at(at.x) - 14);
            if (noise_at(at.x / 110, 12) < 0.42 || height_px < std::max(7.0, px_of(14)) ||
                !seen_.grown(height_px).overlaps({at, at}))
                return;
            trace_fir(pen_, at + Vec2{0, 1}, height_px, shows(brush_.line) ? random.between(0.85, 1.45) : 1);
            pen_.fill(brush_.shade);
            if (shows(brush_.line)) pen_.again().stroke(brush_.line, px_of(0.8 * brush_.layer.width));
            if (!shows(brush_.light) || height_px < px_of(40)) return;
            // Snow lies on the side of each bough that faces the light.
            for (const Vec2 bough : {Vec2{-0.15, -0.6}, Vec2{-0.23, -0.34}, Vec2{-0.3, -0.08}}) {
                const Vec2 tip = at + Vec2{0, 1} + bough * height_px;
                const Vec2 root = tip + Vec2{bough.y < -0.5 ? 0.15 : 0.16, bough.y < -0.5 ? -0.4 : -0.27} * height_px;
                pen_.move(tip).line(root).line(tip + Vec2{0.17, -0.07} * height_px).close();
            }
            pen_.fill(faded(brush_.light, 0.75));
        });
    }

    /// Each tints the snow with the colour of its note, or thickens the line.
    void draw_swells() {
        for (const Swell& swell : swells_) {
            const auto first = std::ranges::lower_bound(top_, swell.at.x - swell.half_width_px, {}, &Vec2::x);
            const std::span<const Vec2> upper(
                first, std::ranges::upper_bound(top_, swell.at.x + swell.half_width_px, {}, &Vec2::x));
            if (upper.size() < 3) continue;
            std::vector<Vec2> lower = snow_line(upper);
            const Colour colour = brush_.moment.palette.of_pitch(swell.pitch);
            if (!shows(brush_.light)) {
                for (std::size_t i = 0; i < lower.size(); ++i)
                    lower[i].y = mix(upper[i].y, lower[i].y, 0.14 * std::min(1.0, swell.share_at(upper[i])));
                fill_between(upper, lower, colour);
                continue;
            }
            const std::size_t middle = upper.size() / 2;
            const Colour full = faded(colour, 0.7 * std::min(1.0, swell.share_at(upper[middle])));
            for (const auto& [from, count] :
                 {std::pair<std::size_t, std::size_t>(0, middle + 1), {middle, upper.size() - middle}}) {
                trace_between(upper.subspan(from, count), std::span(lower).subspan(from, count));
                pen_.blend({upper[middle].x, 0}, full, {(from == 0 ? upper.front() : upper.back()).x, 0},
                           faded(full, 0));
            }
        }
    }

    Brush& brush_;
    const Land& land_;
    std::span<const Swell> swells_;
    Pen pen_;
    Box seen_;
    std::vector<Vec2> top_;
};

}  // namespace

void draw_ground(Brush& brush) {
    const std::vector<Swell> swells = swells_of(brush);
    draw_finish_flag(brush);
    for (const Land* land : brush.moment.world.terrain.lands_in(brush.moment.view.world().grown(brush.layer.size / 5)))
        LandPainter(brush, *land, swells).draw();
}

}  // namespace sledsong::scene
