#include "stage/guide/point_mass.hpp"

namespace sledsong::stage {

Range bends(const Step& step, const Tuning& tuning, double slope, double speed) {
    if (step.straight) return {};
    const double weight = gravity * math::direction(slope).x;
    const double frames = std::max(0.0, step.contact_frames() - (step.hit < 0 ? 0 : (to_nose_px + 2) / speed));
    const double lightest = step.contact_frames() > 6 ? tuning.lightest_slide_load : 0.03;
    const double least_load = std::max(lightest, (1 - tuning.crest_share) * weight);
    // When he is slow it is the look of the line that limits a crest.
    constexpr double least_radius_px = 40;
    return {std::max((least_load - weight) / speed, -speed / least_radius_px) * frames,
            tuning.heaviest_load * (step.somersault != 0 ? 0.7 : 1) * frames / speed};
}

double coasting_speed(const Step& step, const Tuning& tuning) {
    const double frames = step.contact_frames();
    const double speed = step.pad_speed + gravity * frames * math::direction((step.pad_slope + step.exit_slope) / 2).y;
    if (speed < crawling_speed) return speed;
    const double bend = step.pad_slope - step.exit_slope;
    return 1 / (1 / speed + tuning.curve_drag * bend * bend / std::max(speed * frames, 2 * to_tail_px));
}

Range gains(const Step& step, const Tuning& tuning) {
    if (!step.boost) return {};
    const double frames = step.contact_frames();
    const double weight = gravity * frames * math::direction(step.pad_slope).x;
    const double pressing =
        std::max(0.0, step.impact) + std::max(0.0, weight + step.exit_speed * (step.pad_slope - step.exit_slope));
    const double most = tuning.strongest_push * (frames + 1);
    return {-std::min(most, tuning.brake_grip * pressing), std::min(most, tuning.push_grip * pressing)};
}

Vec2 trace(const Step& step, std::vector<Vec2>& path) {
    const double contact_frames = step.contact_frames();
    const Vec2 launch = step.launch();
    for (int frame = 1; frame <= step.frames; ++frame) {
        const double share = (frame - 0.5) / contact_frames;
        path.push_back(path.back() + (share < 1
                                          ? Heading{step.hand, mixed(step.pad_slope, step.exit_slope, share)}.along() *
                                                mixed(step.pad_speed, step.exit_speed, share)
                                          : launch + Vec2{0, gravity * std::max(0.0, frame - contact_frames)}));
    }
    return launch + Vec2{0, gravity * step.flight_frames};
}

}  // namespace sledsong::stage
