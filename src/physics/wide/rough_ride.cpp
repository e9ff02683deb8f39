#include "physics/wide/rough_ride.hpp"

namespace sledsong::physics {

RoughRide::RoughRide(Simd simd) : batch_(std::make_unique<RoughBatch>()), advance_(kernels_for(simd).rough) {
    for (std::size_t lane = 0; lane < lanes; ++lane) stop(lane);
}

void RoughRide::start(std::size_t lane, const Rider& rider, std::span<const BoostedLine> lines) {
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
