// Far peaks and mesas.

#include "scene/layers/skyline.hpp"

namespace sledsong::scene {
namespace {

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

/// Cracks down its cliff, most of them in the shade, and scree at its foot.
void hatch_mesa(Brush& brush, std::span<const Vec2> outline, math::Random random) {
    const double left_x = outline[6].x;
    const double right_x = outline[8].x;
    const double cliff = outline[9].y - outline[8].y;
    const int count = static_cast<int>((right_x - left_x) / std::max(brush.layer.hatch, 6.0));
    for (int i = 0; i < count; ++i) {
        const double share = (i + random.share()) / count;
        const Vec2 top{mix(left_x, right_x, share), outline[8].y + cliff * random.between(0, 0.25)};
        if (random.chance(0.25 + share))
            brush.pen.segment(top, top + Vec2{0.03, 1} * (cliff * mix(0.3, 0.9, share) * random.between(0.5, 1)));
        const Vec2 scree{mix(outline[2].x, outline[9].x, share), outline[9].y + cliff * random.between(0.05, 0.2)};
        if (random.chance(0.6))
            brush.pen.segment(scree, scree + Vec2{1.2 * share - 0.6, 1} * (cliff * random.between(0.15, 0.45)));
    }
    brush.pen.move(outline[2]).bend(mix(outline[2], outline[9], 0.5) + Vec2{0, 0.08 * cliff}, outline[9]);
    brush.pen.stroke(brush.shade, 0.7 * brush.layer.width);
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
    skyline.fill_under(brush, crest);
    draw_faces(brush, skyline, peaks);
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
    skyline.fill_under(brush, crest);
    for (std::size_t i = 0; shows(brush.shade) && i < crest.size(); i += profile.size()) {
        const std::span<const Vec2> side = std::span(crest).subspan(i + 7, 5);
        const double width = side[0].x - crest[i + 6].x;
        if (brush.layer.hatch > 0) {
            hatch_mesa(brush, std::span(crest).subspan(i, profile.size()),
                       math::Random(brush.seed + 1).branch(skyline.first + i / profile.size()));
            continue;
        }
        brush.pen.through(side).line({side[2].x - 0.1 * width, skyline.foot_y}).line(side[2] - Vec2{0.5 * width, 0});
        brush.pen.line(side[0] - Vec2{0.3 * width, 0}).close();
    }
    brush.pen.blend({0, skyline.foot_y - 0.6 * skyline.height}, brush.shade, {0, skyline.foot_y},
                    faded(brush.shade, 0));
    stroke_crest(brush, crest);
}

}  // namespace sledsong::scene
