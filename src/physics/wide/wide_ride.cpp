#include "physics/wide/wide_ride.hpp"

namespace sledsong::physics {

WideRide::WideRide(Simd simd) : batch_(std::make_unique<Batch>()), advance_(kernels_for(simd).exact) {
    for (std::size_t lane = 0; lane < lanes; ++lane) stop(lane);
}

void WideRide::start(std::size_t lane, const Rider& rider, std::span<const Line> lines) {
    batch_->put(lane, rider, {});
    batch_->courses[lane].assign(lines);
    batch_->busy |= 1U << lane;
}

Glimpse WideRide::glimpse(std::size_t lane) const {
    Glimpse glimpse = batch_->glimpse(lane, {});
    glimpse.on_first_line = batch_->lowest_line_touched.lanes[lane] == 0;
    return glimpse;
}

}  // namespace sledsong::physics
