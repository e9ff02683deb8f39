#include "scene/easing.hpp"
#include "scene/effects/effects.hpp"

namespace sledsong::scene {
namespace {

constexpr int trail_frames = 110;

/// One piece of the ribbon, of one colour, which narrows and fades towards its older end.
void draw_ribbon(const Moment& moment, const ride::Ride& ride, int first, double last, Colour colour) {
    const auto left_at = [&](double frame) { return ramp(trail_frames, 0, moment.frame - frame); };
    std::vector<Vec2> edge;
    std::vector<Vec2> other_edge;
    Box box;
    for (int step = first; step < last + 1; ++step) {
        const double frame = std::min<double>(step, last);
        const double left = left_at(frame);
        // A mean of three, since his body rocks on every landing.
        const Vec2 at = mix(body_at(ride, frame), mix(body_at(ride, frame - 1), body_at(ride, frame + 1), 0.5), 0.5);
        const Vec2 across = quarter_turn(unit(velocity_at(ride, frame))) *
                            (moment.style.trail * moment.view.at_least(1, 4 * dot_px_of(moment.list.size)) *
                             (0.14 + 0.6 * left * left * left));
        edge.push_back(at + across);
        other_edge.push_back(at - across);
        box.include(at);
    }
    if (!moment.view.world().overlaps(box.grown(4))) return;
    edge.insert(edge.end(), other_edge.rbegin(), other_edge.rend());
    const double left = left_at((first + last) / 2);
    moment.track_pen().through(edge).close().fill(
        faded(colour, (moment.palette.is_dark() ? 0.85 : 0.5) * left * std::sqrt(left) * (1 - moment.revealed)));
}

}  // namespace

void draw_thread(const Moment& moment, int rider) {
    constexpr int ahead_frames = 100;
    constexpr double pitch_px = 8;
    const ride::Ride& ride = moment.world.rides[rider];
    const double radius = moment.style.thread * moment.view.at_least(0.55, 2.8 * dot_px_of(moment.list.size));
    const int now = static_cast<int>(moment.frame);
    Pen pen = moment.track_pen();
    for (int frame = now + 1; frame < std::min(now + ahead_frames, last_frame_of(ride)); ++frame) {
        const Vec2 from = ride.frames[frame].centre;
        const Vec2 to = ride.frames[frame + 1].centre;
        if (!moment.view.shows(from, 30)) continue;
        const std::span<const double> gone_px = moment.world.distances_px[rider];
        const double shown =
            ease(1, 5, frame - moment.frame) * ease(ahead_frames, 0.6 * ahead_frames, frame - moment.frame);
        const auto first_dot = static_cast<std::int64_t>(std::ceil(gone_px[frame] / pitch_px));
        for (std::int64_t dot = first_dot;
             dot < first_dot + 8 && static_cast<double>(dot) * pitch_px < gone_px[frame + 1]; ++dot)
            pen.circle(mix(from, to, ramp(gone_px[frame], gone_px[frame + 1], static_cast<double>(dot) * pitch_px)),
                       radius);
        pen.fill(faded(moment.palette.ink,
                       (moment.style.hollow > 0 ? 0.75 * shown : ramp(0, 0.1, shown)) * (1 - moment.revealed)));
    }
}

void draw_trail(const Moment& moment, int rider) {
    constexpr int longest_piece_frames = 4;
    const Hits& hits = moment.world.hits;
    const auto hit_before = [&](int frame) { return hits.last_hit(rider, frame, 10 * trail_frames); };
    for (int first = std::max(0, static_cast<int>(moment.frame) - trail_frames + 1); first < moment.frame;) {
        const Hit* hit = hit_before(first);
        int next = first + 1;
        while (next % longest_piece_frames != 0 && hit_before(next) == hit) ++next;
        // A ride that has notes leaves no trail until its first.
        if (hit != nullptr || hits.between(0, moment.world.last_frame()).empty())
            draw_ribbon(moment, moment.world.rides[rider], first, std::min<double>(next, moment.frame),
                        hit != nullptr ? moment.palette.of_pitch(hit->hue) : moment.palette.of_rider(rider));
        first = next;
    }
}

}  // namespace sledsong::scene
