#include "physics/cells.hpp"

#include <algorithm>
#include <cmath>

#include "math/vec2.hpp"

namespace sledsong::physics {
namespace {

/// How far the walk goes to leave a cell. The rule for negative cells is odd, and required.
double stride(double coordinate, std::int32_t cell, double direction) {
    const double inside = coordinate - cell_size_px * cell;
    if (cell < 0) return direction > 0 ? cell_size_px + inside : -(cell_size_px + inside);
    return (direction > 0 ? cell_size_px : -1) - inside;
}

Vec2 strides(Vec2 at, Cell cell, Vec2 span) { return {stride(at.x, cell.x, span.x), stride(at.y, cell.y, span.y)}; }

bool in_box(Cell cell, Cell a, Cell b) {
    return cell.x >= std::min(a.x, b.x) && cell.x <= std::max(a.x, b.x) && cell.y >= std::min(a.y, b.y) &&
           cell.y <= std::max(a.y, b.y);
}

Vec2 web_step(Vec2 at, Vec2 step, Vec2 span) {
    if (span.x == 0) return {at.x, at.y + step.y};
    if (span.y == 0) return {at.x + step.x, at.y};
    const double next_y = at.y + (span.y / span.x) * step.x;
    const double rise = std::abs(next_y - at.y);
    if (rise < std::abs(step.y)) return {at.x + step.x, next_y};
    if (rise == std::abs(step.y)) return at + step;
    return {at.x + (span.x * step.y) / span.y, at.y + step.y};
}

Vec2 desktop_step(Vec2 at, Vec2 step, Vec2 span) {
    if (span.x == 0 || span.y == 0) return web_step(at, step, span);
    const double across = span.x * step.y * (1 / span.y);
    const double down = span.y * step.x * (1 / span.x);
    return at + Vec2{std::abs(across) < std::abs(step.x) ? across : step.x,
                     std::abs(down) < std::abs(step.y) ? down : step.y};
}

}  // namespace

void append_cells(const Line& line, std::vector<Cell>& cells) {
    const Cell first = cell_of(line.from);
    const Cell last = cell_of(line.to);
    const Vec2 span = line.to - line.from;
    cells.push_back(first);
    if (first == last) return;
    for (Vec2 at = line.from;;) {
        at = web_step(at, strides(at, cells.back(), span), span);
        const Cell cell = cell_of(at);
        if (cell == cells.back() || !in_box(cell, first, last)) return;
        cells.push_back(cell);
    }
}

bool filed_alike_everywhere(const Line& line) {
    const Cell first = cell_of(line.from);
    const Cell last = cell_of(line.to);
    if (first == last) return true;
    std::vector<Cell> web;
    web.reserve(8);
    append_cells(line, web);

    // The desktop's walk goes on within a cell, in steps that can be tiny, so its length needs a bound.
    const Vec2 span = line.to - line.from;
    const auto most_steps = static_cast<std::int64_t>(100 + 4 * (std::abs(span.x) + std::abs(span.y)));
    std::size_t matched = 0;
    Vec2 at = line.from;
    for (std::int64_t steps = 0; steps < most_steps; ++steps) {
        const Cell cell = cell_of(at);
        if (!in_box(cell, first, last)) break;
        if (cell != web[matched] && (++matched == web.size() || cell != web[matched])) return false;
        at = desktop_step(at, strides(at, cell, span), span);
    }
    return matched + 1 == web.size();
}

}  // namespace sledsong::physics
