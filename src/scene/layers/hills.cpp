// Far hills, bare, wooded or lived on.

#include "scene/layers/firs.hpp"
#include "scene/layers/skyline.hpp"

namespace sledsong::scene {
namespace {

double hill_rise_at(const Brush& brush, double along) {
    return 0.15 + 0.65 * noise_at(along, brush.seed) + 0.2 * noise_at(along * 2.7, brush.seed + 1);
}

std::vector<Vec2> hill_crest_of(const Brush& brush, const Skyline& skyline) {
    constexpr double step_dots = 22;
    std::vector<Vec2> crest;
    for (std::int64_t step = cell_of(skyline.slid / step_dots) - 1; crest.empty() || crest.back().x < brush.corner.x;
         ++step) {
        const double along = static_cast<double>(step) * step_dots / skyline.gap;
        crest.push_back(skyline.at(along, hill_rise_at(brush, along)));
    }
    return crest;
}

/// It stands on the pen's origin, and is about 1 high. A church is taller.
void draw_house(const Brush& brush, Pen pen, double size, bool church) {
    const double half = church ? 0.24 : 0.55;
    const double eaves = church ? -1.3 : -0.55;
    const Vec2 ridge{0, church ? -2.3 : -1.05};
    pen.polygon({{-half, 0.5}, {-half, eaves}, ridge, {half, eaves}, {half, 0.5}});
    if (!church) pen.rectangle({{0.22, -1.05}, {0.38, -0.6}});
    if (shows(brush.line)) pen.stroke(brush.line, 2 * brush.layer.width / size).again();
    pen.fill(brush.fill);
    pen.move({-half - 0.1, eaves + 0.08}).line(ridge).line({half + 0.1, eaves + 0.08});
    pen.stroke(shows(brush.line) ? brush.line : brush.shade, shows(brush.line) ? 0.07 : 0.13);
    if (!shows(brush.line))
        pen.glow({0, eaves + 0.25}, 1.1 + 0.4 * brush.layer.music * brush.moment.bass(), faded(brush.light, 0.4));
    for (const double x : church ? std::vector{0.0} : std::vector{-0.22, 0.22})
        pen.rectangle({{x - 0.1, eaves + 0.12}, {x + 0.1, eaves + 0.38}});
    pen.fill(brush.light);
}

}  // namespace

void draw_hills(Brush& brush) {
    const Skyline skyline(brush);
    const std::vector<Vec2> crest = hill_crest_of(brush, skyline);
    skyline.fill_under(brush, crest);
    stroke_crest(brush, crest);
}

void draw_forest(Brush& brush) {
    const Skyline skyline(brush);
    const std::vector<Vec2> crest = hill_crest_of(brush, skyline);
    const double tree_dots = std::max(24.0, 0.5 * brush.layer.size);
    const double pitch = tree_dots * (shows(brush.line) ? 0.5 : 0.3);
    for (std::int64_t cell = cell_of(skyline.slid / pitch) - 2;
         cell <= cell_of((skyline.slid + brush.corner.x) / pitch) + 2; ++cell) {
        math::Random random = math::Random(brush.seed).branch(cell);
        const double along = (static_cast<double>(cell) + random.between(-0.3, 0.3)) * pitch / skyline.gap;
        const double thickness = ease(0.05, 0.5, noise_at(along * 3.1, brush.seed + 2));
        if (thickness < 0.25) continue;
        const double height =
            tree_dots * random.between(0.65, 1.15) * mix(0.55, 1, thickness) * skyline.height / brush.layer.size;
        trace_fir(brush.pen,
                  skyline.at(along, hill_rise_at(brush, along)) + Vec2{0, (shows(brush.line) ? 0.04 : 0.24) * height},
                  1.15 * height, random.between(0.9, 1.4));
        if (shows(brush.line))
            brush.pen.fill(brush.layer.shade ? brush.shade : brush.fill)
                .again()
                .stroke(brush.line, 0.8 * brush.layer.width);
    }
    skyline.fill_under(brush, crest, 1);
    stroke_crest(brush, crest);
}

void draw_village(Brush& brush) {
    const Skyline skyline(brush);
    const double house_dots = std::max(20.0, 0.15 * brush.layer.size * brush.tallness());
    const double pitch = 1.5 * house_dots;
    for (std::int64_t cell = cell_of(skyline.slid / pitch) - 1;
         cell <= cell_of((skyline.slid + brush.corner.x) / pitch) + 1; ++cell) {
        math::Random random = math::Random(brush.seed).branch(cell);
        const double along = (static_cast<double>(cell) + random.between(-0.25, 0.25)) * pitch / skyline.gap;
        const Vec2 foot = skyline.at(along, hill_rise_at(brush, along));
        const double size = house_dots * random.between(0.8, 1.1);
        if (noise_at(along * 1.7, brush.seed + 2) > 0.5) {
            draw_house(brush, brush.pen.within(foot, {size, 0}, {0, size}), size, cell % 7 == 0);
        } else {
            trace_fir(brush.pen, foot + Vec2{0, 0.2 * size}, size * random.between(1.1, 2.1));
            brush.solid(brush.pen, brush.fill);
        }
    }
    const std::vector<Vec2> crest = hill_crest_of(brush, skyline);
    skyline.fill_under(brush, crest, 0.5);
    stroke_crest(brush, crest);
}

}  // namespace sledsong::scene
