#include "physics/wide/wide_ride.hpp"

namespace sledsong::physics {

Simd best_simd() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return Simd::avx2;
#endif
    return Simd::baseline;
}

WideRide::WideRide(Simd simd)
    : batch_(std::make_unique<Batch>()),
      advance_(simd == Simd::none ? advance_without_simd : advance_with_baseline_simd) {
#ifdef __x86_64__
    if (simd == Simd::avx2) advance_ = advance_with_avx2;
#endif
    for (std::size_t lane = 0; lane < lane_count; ++lane) stop(lane);
}

void WideRide::place(std::size_t lane, const Rider& rider) {
    for (std::size_t i = 0; i < point_count; ++i) put_in_lane(rider.points[i], batch_->points[i], lane);
    batch_->seated.lanes[lane] = rider.seated ? 1 : 0;
    batch_->sled_whole.lanes[lane] = rider.sled_whole ? 1 : 0;
}

void WideRide::start(std::size_t lane, const Rider& rider, std::span<const Line> lines) {
    place(lane, rider);
    batch_->courses[lane].assign(lines);
    batch_->busy |= 1U << lane;
}

void WideRide::stop(std::size_t lane) {
    // An idle lane is still computed, so it gets a rider whose numbers stay ordinary.
    static const Rider idle = rider_at();
    place(lane, idle);
    batch_->busy &= ~(1U << lane);
}

Rider WideRide::rider(std::size_t lane) const {
    Rider rider;
    for (std::size_t i = 0; i < point_count; ++i) rider.points[i] = point_in_lane(batch_->points[i], lane);
    rider.stress = batch_->stress.lanes[lane];
    rider.seated = batch_->seated.lanes[lane] > 0;
    rider.sled_whole = batch_->sled_whole.lanes[lane] > 0;
    return rider;
}

Contact WideRide::contact(std::size_t lane) const {
    Contact contact;
    for (std::size_t i = 0; i < point_count; ++i) contact.points |= (batch_->touching[i] >> lane & 1) << i;
    if (contact.points != 0) contact.lowest_line = static_cast<std::uint32_t>(batch_->lowest_line_touched.lanes[lane]);
    return contact;
}

Sweep WideRide::sweep(std::size_t lane, std::size_t point) const {
    const LaneSweep& sweep = batch_->sweeps[point];
    return {{{sweep.left.lanes[lane], sweep.top.lanes[lane]}, {sweep.right.lanes[lane], sweep.bottom.lanes[lane]}},
            {batch_->points[point].vel_x.lanes[lane], batch_->points[point].vel_y.lanes[lane]}};
}

}  // namespace sledsong::physics
