#include "stage/shapes/loops.hpp"

#include "stage/shapes/jumps.hpp"

namespace sledsong::stage {
namespace {

constexpr int gap_hop_frames = 8;
constexpr double coasting_entry_speed = 9.6;

/// The share of its turn after a share of its time. It is wide below and tight on top, so that it closes.
double turned_by(double share, double tightness) {
    const double from_top = 2 * share - 1;
    return 0.5 + 0.5 * from_top * (1 + tightness * (1 - from_top * from_top));
}

/// What the loops of one figure have in common.
struct Form {
    double tilt = 0;
    double half_crossing = 0;  ///< The ways in and out cross at twice this. The less, the rounder the loop.
    double gap_px = 0;
    bool boost = false;
};

Form form_of(const Placement& placement, const Wishes& wishes, double tilt) {
    const bool boost = may_boost_loops(wishes.settings_for(placement));
    const bool plain = !boost || placement.easings > 0;
    const double half_crossing = math::radians(plain ? 42 : math::Random(placement.form).branch(1).between(32, 50));
    return {tilt, half_crossing,
            wishes.tuning.crossing_gap_px * (1 + 0.25 * placement.easings) / math::direction(2 * half_crossing).y,
            boost};
}

void draw_one_loop(Wishes& wishes, int in, int out, const Form& form, double speed) {
    const auto [tilt, half_crossing, gap_px, boost] = form;
    const double gap_frames = gap_px / speed;
    const Span way_in = wishes.fly_into(in, gap_frames);
    const Span way_out = wishes.fly_into(out, boost ? gap_frames : gap_frames + 2);
    const double entry = tilt - half_crossing;
    const double turn = math::full_turn - 2 * half_crossing;
    wishes.over({way_in.first - 2, way_in.last}, [&](Wish& wish, double) { wish = {entry, speed, 0, true, boost}; });
    const double tightness = 0.3 * half_crossing;
    double speed2 = speed * speed;
    wishes.over({way_in.last, way_out.first}, [&](Wish& wish, double share) {
        const double slope = entry - turn * turned_by(share, boost ? tightness : 0);
        const double fall_px = math::direction(slope).y * std::sqrt(speed2);
        // Boost makes up most of what the climb takes. The rest shows that it is a climb.
        speed2 = std::max(boost ? speed2 + 0.45 * gravity * fall_px : 0.994 * speed2 + 2 * gravity * fall_px,
                          0.25 * speed * speed);
        wish = {slope, std::sqrt(speed2), 0, true, boost};
    });
    wishes.over(way_out, [&](Wish& wish, double) { wish = {entry - turn, std::sqrt(speed2), 0, true, boost}; });
    wishes.set_speed({way_out.last, way_out.last}, std::sqrt(speed2), 0, 40);
    if (!boost) wishes.touches[in].impact = wishes.tuning.softest_impact;
    wishes.crossings.push_back({in, out});
}

}  // namespace

bool offer_loop(Offer& offer, int least_approach_frames, int loop_frames) {
    const bool boost = may_boost_loops(offer.settings());
    const bool enters = least_approach_frames > 0
                            ? offer.play_to_breath(least_approach_frames, least_approach_frames + 24, gap_hop_frames)
                            : offer.hop(boost ? gap_hop_frames : 2 * gap_hop_frames, longest_hop_frames);
    if (!enters) return false;
    return boost
               ? offer.play_to_breath(loop_frames - loop_frames / 7, loop_frames + loop_frames / 6, gap_hop_frames - 2)
               : offer.hop(loop_frames - 6, loop_frames + 12);
}

int loop_frames_for(const Offer& offer) {
    if (!may_boost_loops(offer.settings())) return tightest_loop_frames;
    const double squared = offer.size() * offer.size();
    return static_cast<int>(mixed(72, 104, offer.size()) * offer.form().between(0.88, 1.12) + 34 * squared * squared);
}

void draw_loops(const Placement& placement, Wishes& wishes, int count, double tilt, double first_factor,
                double last_factor) {
    const Form form = form_of(placement, wishes, tilt);
    const bool boost = form.boost;
    const double half_crossing = form.half_crossing;
    const int first = placement.marks[1];
    const int last = placement.marks[2 * count];
    const auto speed_for = [&](int loop) {
        const int in = placement.marks[1 + 2 * loop];
        const int frames = placement.marks[2 + 2 * loop] - in;
        if (!boost) return coasting_entry_speed + 0.06 * (frames - tightest_loop_frames) + 0.5 * placement.easings;
        const double factor = mixed(first_factor, last_factor, count > 1 ? loop / (count - 1.0) : 0);
        // The slower the turn, the faster he must go to stay pressed to its top.
        // The quicker, the harder any speed presses him.
        const double least = 5.2 + 0.025 * frames;
        const double most = std::min(0.115 * frames, 0.75 * wishes.settings_for(placement).speed_limit_px_per_frame);
        return std::max(std::min(wishes.frames[in].speed * factor, most), least);
    };
    std::vector<double> speeds(count);
    for (int loop = 0; loop < count; ++loop) speeds[loop] = speed_for(loop);

    // The ground may have asked for a leap, which no loop has room for.
    for (int hit = wishes.hit_on(first); hit < wishes.hit_on(last); ++hit) wishes.touches[hit].set = false;
    const bool boost_before = wishes.frames[first].boost;
    wishes.set_speed({first - 20, first}, speeds.front() + (boost_before ? 0 : 0.9), boost_before ? 30 : 90, 0);
    wishes.ease_into({first - (boost_before ? 50 : 26), first - 6}, tilt - half_crossing - (boost_before ? 0 : 0.3));
    wishes.ease_out_of({last, last + 45}, tilt + half_crossing - (boost_before ? 0 : 0.3));
    for (int loop = 0; loop < count; ++loop) {
        const int in = placement.marks[1 + 2 * loop];
        if (loop > 0) {
            wishes.over({placement.marks[2 * loop], in - 4}, [&](Wish& wish, double share) {
                wish = {tilt + half_crossing * (1 - 2 * share), mixed(speeds[loop - 1], speeds[loop], share), 0, true,
                        boost};
            });
        }
        draw_one_loop(wishes, wishes.hit_on(in), wishes.hit_on(placement.marks[2 + 2 * loop]), form, speeds[loop]);
    }
}

}  // namespace sledsong::stage
