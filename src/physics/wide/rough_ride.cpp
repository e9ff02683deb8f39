#include "physics/wide/rough_ride.hpp"

#include <algorithm>

namespace sledsong::physics {

bool RoughRide::can_ride(std::span<const Line> lines) {
    const auto is_odd = [](const Line& line) { return line.type != LineType::plain || line.from == line.to; };
    const auto breaks = [](const Line& a, const Line& b) {
        const Vec2 turn = turned(b.to - b.from, {a.to.x - a.from.x, a.from.y - a.to.y});
        return a.to != b.from || a.flipped != b.flipped || std::abs(turn.y) > 0.5 * turn.x;
    };
    return !lines.empty() && std::ranges::none_of(lines, is_odd) &&
           std::ranges::adjacent_find(lines, breaks) == lines.end();
}

RoughRide::RoughRide(Simd simd) : batch_(std::make_unique<RoughBatch>()), advance_(kernels_for(simd).rough) {
    for (std::size_t lane = 0; lane < lanes; ++lane) stop(lane);
}

void RoughRide::start(std::size_t lane, const Rider& rider, std::span<const Line> lines) {
    origins_[lane] = position_of(rider.points[peg]);
    batch_->put(lane, rider, origins_[lane]);
    batch_->chains[lane].assign(lines, origins_[lane]);
    batch_->busy |= 1U << lane;
}

Glimpse RoughRide::glimpse(std::size_t lane) const {
    Glimpse glimpse = batch_->glimpse(lane, origins_[lane]);
    const Chain& chain = batch_->chains[lane];
    if (!glimpse.touching || !(chain.is_on_first_line(tail) || chain.is_on_first_line(nose))) return glimpse;
    for (std::size_t i = 0; i < point_count; ++i) {
        glimpse.on_first_line |= chain.is_on_first_line(i) && (batch_->touching[i] >> lane & 1U) != 0;
    }
    return glimpse;
}

}  // namespace sledsong::physics
