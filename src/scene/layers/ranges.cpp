// Far land, of which each layer is one skyline.

#include "scene/layers/brush.hpp"
#include "scene/layers/firs.hpp"

namespace sledsong::scene {
namespace {

/// Where a skyline lies now. Along it, lengths are counted in its gaps.
struct Skyline {
    explicit Skyline(const Brush& brush)
        : gap(brush.layer.gap * std::sqrt(brush.tallness())),
          slid(brush.slid().x),
          foot_y(brush.level(brush.layer.y)),
          height(brush.layer.size * brush.tallness() * (1 + 0.055 * brush.layer.music * brush.moment.bass())),
          first(cell_of(slid / gap) - 1),
          last(cell_of((slid + brush.corner.x) / gap) + 1) {}

    /// `rise` is a share of its height.
    Vec2 at(double along, double rise) const { return {along * gap - slid, foot_y - rise * height}; }

    double gap;
    double slid;
    double foot_y;
    double height;
    std::int64_t first;
    std::int64_t last;
};

/// Fills what has been traced, which ends at the foot, and then all that lies under it.
void fill_range(Brush& brush, const Skyline& skyline, double top_y) {
    brush.pen.blend({0, top_y}, brush.fill, {0, skyline.foot_y}, brush.foot);
    const double foot_px = std::floor(skyline.foot_y * brush.dot_px);
    const Box below{{0, foot_px}, box_of(brush.moment.list.size).high};
    if (below.size().y > 0) Pen(brush.moment.list).rectangle(below).fill(brush.foot);
}

void trace_crest(Brush& brush, const Skyline& skyline, std::span<const Vec2> crest) {
    // A whole pixel, so that it meets what lies under it without a seam.
    const double foot_y = std::floor(skyline.foot_y * brush.dot_px) / brush.dot_px;
    brush.pen.through(crest).line({crest.back().x, foot_y}).line({crest.front().x, foot_y}).close();
}

void stroke_crest(Brush& brush, std::span<const Vec2> crest) {
    if (shows(brush.line)) brush.pen.through(crest).stroke(brush.line, brush.layer.width);
}

/// One mountain, from the valley on its left to that on its right.
struct Peak {
    static constexpr std::size_t steps = 6;
    using Edge = std::array<Vec2, steps + 1>;

    Edge left;  ///< Each runs down from the summit.
    Edge right;
    Edge spur;
    double rise = 0;
};

Peak peak_of(const Brush& brush, const Skyline& skyline, std::int64_t cell) {
    const auto valley_of = [&](std::int64_t place) {
        math::Random random = math::Random(brush.seed).branch(2 * place);
        const double along = static_cast<double>(place) + random.between(-0.16, 0.16);
        return skyline.at(along, random.between(0.16, 0.38));
    };
    math::Random random = math::Random(brush.seed).branch(2 * cell + 1);
    Peak peak{.rise = random.between(0.55, 1)};
    const Vec2 summit = skyline.at(static_cast<double>(cell) + random.between(0.38, 0.62), peak.rise);
    const auto edge_to = [&](Vec2 end, double roughness, double hollow) {
        Peak::Edge edge{summit};
        for (std::size_t i = 1; i <= Peak::steps; ++i) {
            const double share = static_cast<double>(i) / Peak::steps;
            const double jog = i < Peak::steps ? (i % 2 == 0 ? 1 : -1) * random.between(0.2, 1) * roughness : 0;
            edge[i] = {mix(summit.x, end.x, share) + jog * skyline.gap,
                       mix(summit.y, end.y, share + hollow * share * (1 - share))};
        }
        return edge;
    };
    peak.left = edge_to(valley_of(cell), 0.018, 0.3);
    peak.right = edge_to(valley_of(cell + 1), 0.018, 0.3);
    peak.spur = edge_to({summit.x + skyline.gap * random.between(-0.12, 0.2), skyline.foot_y}, 0.05, -0.2);
    return peak;
}

/// Along an edge, at a height.
Vec2 point_of(const Peak::Edge& edge, double y) {
    std::size_t i = 1;
    while (i < Peak::steps && edge[i].y < y) ++i;
    return mix(edge[i - 1], edge[i], ramp(edge[i - 1].y, edge[i].y + 1e-9, y));
}

/// Its lower edge, from right to left.
std::array<Vec2, 7> snow_line_of(const Peak& peak, double height, math::Random random) {
    std::array<Vec2, 7> points{peak.right[2]};
    points.back() = peak.left[2];
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        points[i] = mix(points.front(), points.back(), (static_cast<double>(i) + random.between(-0.25, 0.25)) / 6);
        points[i].y += height * (i % 2 == 0 ? random.between(0.02, 0.11) : -random.between(0.01, 0.05));
    }
    return points;
}

/// Strokes from the ridge down its shaded side, as far as the spur or a pen would go.
void trace_hatching(Brush& brush, const Peak& peak, math::Random random) {
    const double pitch = std::max(brush.layer.hatch, 6.0);
    const Vec2 summit = peak.right.front();
    const double depth = peak.right.back().y - summit.y;
    const int count = static_cast<int>(length(peak.right.back() - summit) / pitch);
    for (int i = 1; i < count; ++i) {
        const double share = static_cast<double>(i) / count;
        const Vec2 from = point_of(peak.right, summit.y + share * depth);
        const Vec2 down = unit({-0.5 + 0.06 * random.wobble(), 1});
        const double most = 0.75 * depth * (1 - share * share) * random.between(0.75, 1);
        double reach = 0;
        while (reach < most && (from + down * reach).x > point_of(peak.spur, from.y + down.y * reach).x) reach += 4;
        if (reach > 4) brush.pen.segment(from, from + down * reach);
    }
}

void draw_faces(Brush& brush, const Skyline& skyline, std::span<const Peak> peaks) {
    for (std::size_t i = 0; brush.layer.light && i < peaks.size(); ++i) {
        const Peak& peak = peaks[i];
        if (peak.rise < 0.62) continue;
        const auto snow_line = snow_line_of(peak, skyline.height, math::Random(brush.seed).branch(skyline.first + i));
        brush.pen.move(peak.left[1]).line(peak.left[0]).line(peak.right[1]);
        for (const Vec2 point : snow_line) brush.pen.line(point);
        brush.pen.close().fill(brush.light);
        if (shows(brush.line)) brush.pen.through(snow_line).stroke(brush.line, 0.6 * brush.layer.width);
    }
    for (const Peak& peak : shows(brush.shade) ? peaks : std::span<const Peak>{}) {
        if (brush.layer.hatch > 0) {
            trace_hatching(brush, peak, math::Random(brush.seed + 1).branch(skyline.first + (&peak - peaks.data())));
            brush.pen.through(std::span(peak.spur).first(Peak::steps - 1)).stroke(brush.shade, 0.6 * brush.layer.width);
            continue;
        }
        brush.pen.through(peak.right).line({peak.right.back().x - 0.12 * skyline.gap, skyline.foot_y});
        for (std::size_t i = Peak::steps; i > 0; --i) brush.pen.line(peak.spur[i]);
        brush.pen.close();
    }
    brush.pen.blend({0, skyline.foot_y - 0.75 * skyline.height}, brush.shade, {0, skyline.foot_y},
                    faded(brush.shade, 0));
}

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

void draw_windows(Brush& brush, const Box& tower, math::Random random) {
    constexpr Vec2 pitch{17, 24};
    const int columns = static_cast<int>((tower.size().x - 10) / pitch.x);
    const int rows = std::min(12, static_cast<int>((tower.size().y - 24) / pitch.y));
    const double left = tower.centre().x - (columns - 1) * pitch.x / 2;
    const double lit_share = 0.3 + 0.3 * brush.layer.music * brush.moment.bass();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 at{left + column * pitch.x, tower.low.y + 22 + row * pitch.y};
            if (random.share() < lit_share) brush.pen.rectangle({at - Vec2{3.5, 5}, at + Vec2{3.5, 5}});
        }
    }
}

}  // namespace

void draw_peaks(Brush& brush) {
    const Skyline skyline(brush);
    std::vector<Peak> peaks;
    std::vector<Vec2> crest;
    for (std::int64_t cell = skyline.first; cell <= skyline.last; ++cell) {
        const Peak& peak = peaks.emplace_back(peak_of(brush, skyline, cell));
        crest.insert(crest.end(), peak.left.rbegin(), peak.left.rend());
        crest.insert(crest.end(), peak.right.begin() + 1, peak.right.end());
    }
    trace_crest(brush, skyline, crest);
    fill_range(brush, skyline, skyline.foot_y - 0.8 * skyline.height);
    draw_faces(brush, skyline, peaks);
    stroke_crest(brush, crest);
}

void draw_hills(Brush& brush) {
    const Skyline skyline(brush);
    const std::vector<Vec2> crest = hill_crest_of(brush, skyline);
    trace_crest(brush, skyline, crest);
    fill_range(brush, skyline, skyline.foot_y - 0.8 * skyline.height);
    stroke_crest(brush, crest);
}

void draw_mesas(Brush& brush) {
    // Across a cell, and up it.
    static constexpr std::array<Vec2, 12> profile{{{-0.5, 0},
                                                   {-0.33, 0.2},
                                                   {-0.245, 0.48},
                                                   {-0.23, 0.8},
                                                   {-0.2, 0.83},
                                                   {-0.19, 0.98},
                                                   {-0.15, 1},
                                                   {0.16, 0.98},
                                                   {0.19, 0.93},
                                                   {0.215, 0.5},
                                                   {0.31, 0.22},
                                                   {0.5, 0}}};
    constexpr double plain = 0.14;
    const Skyline skyline(brush);
    std::vector<Vec2> crest;
    for (std::int64_t cell = skyline.first; cell <= skyline.last; ++cell) {
        math::Random random = math::Random(brush.seed).branch(cell);
        const double rise = random.between(0.3, 1 - plain);
        const double narrowing = random.between(-0.05, 0.13);
        for (const Vec2 point : profile) {
            const double across = point.x - std::copysign(narrowing * ramp(0, 0.4, point.y), point.x);
            crest.push_back(skyline.at(static_cast<double>(cell) + 0.5 + across, plain + rise * point.y));
        }
    }
    trace_crest(brush, skyline, crest);
    fill_range(brush, skyline, skyline.foot_y - 0.8 * skyline.height);
    for (std::size_t i = 0; shows(brush.shade) && i < crest.size(); i += profile.size()) {
        const std::span<const Vec2> side = std::span(crest).subspan(i + 7, 5);
        const double width = side[0].x - crest[i + 6].x;
        brush.pen.through(side).line({side[2].x - 0.1 * width, skyline.foot_y}).line(side[2] - Vec2{0.5 * width, 0});
        brush.pen.line(side[0] - Vec2{0.3 * width, 0}).close();
    }
    brush.pen.blend({0, skyline.foot_y - 0.6 * skyline.height}, brush.shade, {0, skyline.foot_y},
                    faded(brush.shade, 0));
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
                  1.15 * height, 1.1);
        if (shows(brush.line))
            brush.pen.fill(brush.layer.shade ? brush.shade : brush.fill)
                .again()
                .stroke(brush.line, 0.8 * brush.layer.width);
    }
    trace_crest(brush, skyline, crest);
    fill_range(brush, skyline, skyline.foot_y - skyline.height);
    stroke_crest(brush, crest);
}

void draw_city(Brush& brush) {
    const Skyline skyline(brush);
    std::vector<Vec2> crest;
    std::vector<Box> towers;
    for (std::int64_t cell = skyline.first; cell <= skyline.last; ++cell) {
        math::Random random = math::Random(brush.seed).branch(cell);
        const auto along = static_cast<double>(cell);
        const double rise = mix(0.2, 1, noise_at(along / 4, brush.seed)) * random.between(0.5, 1);
        const double inset = random.between(0.02, 0.1);
        const Box& tower = towers.emplace_back(Box{skyline.at(along + inset, rise), skyline.at(along + 1 - inset, 0)});
        crest.insert(crest.end(), {skyline.at(along + inset, 0.08), tower.low});
        if (random.chance(0.45)) {
            const double crown = random.between(0.03, 0.08);
            const double spire = random.chance(0.5) ? 0.14 : 0;
            for (const Vec2 point : {Vec2{0.28, 0},
                                     {0.28, crown},
                                     {0.47, crown},
                                     {0.5, crown + spire},
                                     {0.53, crown},
                                     {0.72, crown},
                                     {0.72, 0}})
                crest.push_back(skyline.at(along + point.x, rise + point.y));
        }
        crest.insert(crest.end(), {{tower.high.x, tower.low.y}, skyline.at(along + 1 - inset, 0.08)});
    }
    trace_crest(brush, skyline, crest);
    fill_range(brush, skyline, skyline.foot_y - 0.7 * skyline.height);
    for (std::size_t i = 0; shows(brush.light) && i < towers.size(); ++i) {
        draw_windows(brush, towers[i], math::Random(brush.seed + 1).branch(skyline.first + i));
        brush.pen.fill(brush.light);
    }
    stroke_crest(brush, crest);
}

}  // namespace sledsong::scene
