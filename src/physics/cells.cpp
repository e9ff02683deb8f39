#include "physics/cells.hpp"

#include <algorithm>
#include <cmath>

#include "math/vec2.hpp"

namespace sledsong::physics {
namespace {

/// How far the walk goes to leave a cell. 6.2's rule for negative cells is odd, and required.
double stride(double coordinate, std::int32_t cell, double direction, GridVersion version) {
    const double inside = coordinate - cell_size_px * cell;
    if (cell < 0 && version == GridVersion::v6_2)
        return direction > 0 ? cell_size_px + inside : -(cell_size_px + inside);
    return (direction > 0 ? cell_size_px : -1) - inside;
}

Vec2 strides(Vec2 at, Cell cell, Vec2 span, GridVersion version) {
    return {stride(at.x, cell.x, span.x, version), stride(at.y, cell.y, span.y, version)};
}

bool in_box(Cell cell, Cell a, Cell b) {
    return cell.x >= std::min(a.x, b.x) && cell.x <= std::max(a.x, b.x) && cell.y >= std::min(a.y, b.y) &&
           cell.y <= std::max(a.y, b.y);
}

Vec2 web_step(Vec2 at, Vec2 step, Vec2 span) {
    const double next_y = at.y + (span.y / span.x) * step.x;
    const double rise = std::abs(next_y - at.y);
    if (rise < std::abs(step.y)) return {at.x + step.x, next_y};
    if (rise == std::abs(step.y)) return at + step;
    return {at.x + (span.x * step.y) / span.y, at.y + step.y};
}

Vec2 desktop_step(Vec2 at, Vec2 step, Vec2 span) {
    const double across = span.x * step.y * (1 / span.y);
    const double down = span.y * step.x * (1 / span.x);
    return at + Vec2{std::abs(across) < std::abs(step.x) ? across : step.x,
                     std::abs(down) < std::abs(step.y) ? down : step.y};
}

/// JavaScript rounds a half up, and C# to even.
double rounded(double number, bool web) {
    const double whole = std::floor(number);
    return web ? whole + (number - whole >= 0.5 ? 1 : 0) : std::nearbyint(number);
}

Vec2 step_of_6_1(Vec2 at, Vec2 step, const Line& line, bool web) {
    const double slope = (line.to.y - line.from.y) / (line.to.x - line.from.x);
    const double intercept = line.from.y - slope * line.from.x;
    const double next_y = rounded(slope * (at.x + step.x) + intercept, web);
    const double rise = std::abs(next_y - at.y);
    if (rise < std::abs(step.y)) return {at.x + step.x, next_y};
    if (rise == std::abs(step.y)) return at + step;
    const double height = at.y + step.y - intercept;
    return {rounded(web ? height / slope : height * (1 / slope), web), at.y + step.y};
}

void append_walk(const Line& line, GridVersion version, bool web, std::vector<Cell>& cells) {
    const Cell first = cell_of(line.from);
    const Cell last = cell_of(line.to);
    const Vec2 span = line.to - line.from;
    cells.push_back(first);
    if (first == last) return;
    // The desktop's walk goes on within a cell, in steps that can be tiny, so its length needs a bound.
    const auto most_steps = static_cast<std::int64_t>(100 + 4 * (std::abs(span.x) + std::abs(span.y)));
    Vec2 at = line.from;
    for (std::int64_t steps = 0; steps < most_steps; ++steps) {
        const Vec2 step = strides(at, cells.back(), span, version);
        if (span.x == 0 || span.y == 0) {
            at += span.x == 0 ? Vec2{0, step.y} : Vec2{step.x, 0};
        } else if (version == GridVersion::v6_1) {
            at = step_of_6_1(at, step, line, web);
        } else {
            at = web ? web_step(at, step, span) : desktop_step(at, step, span);
        }
        const Cell cell = cell_of(at);
        if (!in_box(cell, first, last) || (web && cell == cells.back())) return;
        if (cell != cells.back()) cells.push_back(cell);
    }
}

/// 6.0 tests each cell of the line's box. Those far from the line would all fail, and are skipped.
void append_overlaps(const Line& line, std::vector<Cell>& cells) {
    constexpr double half_px = cell_size_px / 2;
    const Vec2 span = line.to - line.from;
    const Vec2 normal = span == Vec2{} ? Vec2{} : quarter_turn(span) * (1 / length(span));
    const Vec2 lean{std::abs(normal.x), std::abs(normal.y)};
    const double reach = lean.x * half_px + lean.y * half_px;
    const Vec2 middle = line.from + span * 0.5;
    const auto [left, right] = std::minmax({cell_of(line.from.x), cell_of(line.to.x)});
    const auto y_at = [&](double x) { return line.from.y + span.y * std::clamp((x - line.from.x) / span.x, 0.0, 1.0); };
    for (std::int32_t x = left; x <= right; ++x) {
        const auto [top, bottom] = span.x == 0
                                       ? std::minmax({line.from.y, line.to.y})
                                       : std::minmax({y_at(cell_size_px * (x - 1)), y_at(cell_size_px * (x + 2))});
        for (std::int32_t y = cell_of(top) - 1; y <= cell_of(bottom) + 1; ++y) {
            const Vec2 away = middle - Vec2{x + 0.5, y + 0.5} * cell_size_px;
            const double off = dot(normal, away);
            if (in_box({x, y}, cell_of(line.from), cell_of(line.to)) &&
                0.5 * std::abs(span.x) + half_px >= std::abs(away.x) &&
                0.5 * std::abs(span.y) + half_px >= std::abs(away.y) &&
                reach * lean.x + reach * lean.y >= std::abs(off * normal.x) + std::abs(off * normal.y)) {
                cells.push_back({x, y});
            }
        }
    }
}

}  // namespace

void append_cells(const Line& line, std::vector<Cell>& cells, const Rules& rules) {
    if (rules.grid == GridVersion::v6_0) {
        append_overlaps(line, cells);
    } else {
        append_walk(line, rules.grid, rules.program == Program::web, cells);
    }
}

bool filed_alike_everywhere(const Line& line, GridVersion version) {
    if (cell_of(line.from) == cell_of(line.to)) return true;
    std::vector<Cell> cells;
    cells.reserve(16);
    append_cells(line, cells, {.grid = version});
    const std::ptrdiff_t web_count = std::ssize(cells);
    append_cells(line, cells, {.program = Program::desktop, .grid = version});
    return std::equal(cells.begin(), cells.begin() + web_count, cells.begin() + web_count, cells.end());
}

}  // namespace sledsong::physics
