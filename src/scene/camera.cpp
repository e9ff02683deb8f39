#include "scene/camera.hpp"

#include <functional>
#include <optional>

#include "scene/easing.hpp"
#include "scene/motion.hpp"

namespace sledsong::scene {
namespace {

/// One value for each frame.
using Series = std::vector<double>;

constexpr int lead_frames = 14;
constexpr int least_big_jump_frames = 30;
/// A set piece with more hits than this is a whole phrase: too long to take in at once, and he would be a speck.
constexpr int most_hits_in_trick = 4;

/// From the middle of his body to beyond his hat, scarf and sled.
constexpr double rider_reach_px = 20;

/// Shares of the stage: how far off centre the lead may put him, how much of it he may roam, and a sight may fill.
constexpr double most_lead_share = 0.15;
constexpr double roaming_share = 0.84;
constexpr double sight_share = 0.55;
constexpr double loop_share = 0.78;

/// Coils last long, so he must stay large enough to watch, even if that crops them.
constexpr double most_loop_pull_back = 2.4;
constexpr double most_shaft_pull_back = 1.55;

/// Faster than this, the camera draws back, so that lines stay in view for long enough to be seen.
constexpr double easy_speed_px_per_frame = 6;

double held_at(const Series& series, int frame) {
    return series[std::clamp(frame, 0, static_cast<int>(series.size()) - 1)];
}

/// Three running means, each as far forwards in time as backwards: nearly a Gaussian, which never overshoots.
Series smoothed(Series series, int radius) {
    Series means(series.size());
    for (int pass = 0; pass < 3; ++pass) {
        for (int frame = 0; frame < static_cast<int>(series.size()); ++frame) {
            double sum = 0;
            for (int step = -radius; step <= radius; ++step) sum += held_at(series, frame + step);
            means[frame] = sum / (2 * radius + 1);
        }
        series.swap(means);
    }
    return series;
}

/// A smooth series that is nowhere below this one.
Series draped(const Series& series, int radius) {
    Series peaks = series;
    for (int frame = 0; frame < static_cast<int>(series.size()); ++frame) {
        for (int step = -3 * radius; step <= 3 * radius; ++step)
            peaks[frame] = std::max(peaks[frame], held_at(series, frame + step));
    }
    return smoothed(peaks, radius);
}

/// A part of the ride that is best seen whole.
struct Sight {
    int first_frame = 0;
    int last_frame = 0;
    Box box;
    Vec2 hold;  ///< Along each axis, how far the camera rests on the box's middle instead of leading him.
    bool is_loop = false;
    bool is_shaft = false;
};

/// From a frame at the top of a loop, the frame at its foot, going back in time or on. A ceiling has none.
std::optional<int> foot_of_loop(const ride::Ride& ride, int top, int step) {
    constexpr int most_frames = 90;
    const double top_way = ride.frames[top].velocity.x;
    for (int frame = top; frame >= 0 && frame <= last_frame_of(ride) && std::abs(frame - top) <= most_frames;
         frame += step) {
        const Vec2 velocity = ride.frames[frame].velocity;
        if (velocity.x * top_way < 0 && std::abs(velocity.x) > 2 * std::abs(velocity.y)) return frame;
    }
    return std::nullopt;
}

/// The first rider's set pieces that are not whole phrases.
std::vector<const Cue*> tricks_among(std::span<const Cue> cues) {
    std::vector<int> hit_frames;
    for (const Cue& cue : cues) {
        if (is_hit(cue.kind) && cue.rider == 0) hit_frames.push_back(cue.frame);
    }
    std::ranges::sort(hit_frames);
    std::vector<const Cue*> tricks;
    for (const Cue& cue : cues) {
        const auto hits =
            std::ranges::upper_bound(hit_frames, cue.end_frame) - std::ranges::lower_bound(hit_frames, cue.frame);
        if (is_set_piece(cue.kind) && cue.rider == 0 && hits <= most_hits_in_trick) tricks.push_back(&cue);
    }
    return tricks;
}

/// Long flights, loops, whatever else he rides overhead, and tricks.
std::vector<Sight> sights_of(const ride::Ride& ride, std::span<const Cue> cues) {
    const int last = last_frame_of(ride);
    std::vector<Sight> sights;
    const auto add = [&](int from, int to, Vec2 hold) {
        const int first = std::clamp(from, 0, last);
        sights.push_back({first, std::clamp(to, first, last), path_box(ride, from, to), hold});
    };
    int last_touch = 0;
    int shown_until = -1;
    for (int frame = 0; frame <= last; ++frame) {
        if (!ride.frames[frame].touching) continue;
        if (frame - last_touch >= least_big_jump_frames) add(last_touch, frame, {0, 0.6});
        last_touch = frame;
        if (ride.frames[frame].overhead && frame > shown_until) {
            const std::optional<int> way_in = foot_of_loop(ride, frame, -1);
            const std::optional<int> way_out = foot_of_loop(ride, frame, 1);
            shown_until = std::max(frame + 24, way_out.value_or(0));
            add(std::min(frame - 24, way_in.value_or(frame)), shown_until, {0.8, 0.8});
            sights.back().is_loop = way_in && way_out;
        }
    }
    for (const Cue* trick : tricks_among(cues)) add(trick->frame, trick->end_frame, {});
    return sights;
}

/// In a tall picture, the stretches in which he swings to and fro within a width that the camera can take in.
std::vector<Sight> shafts_of(const ride::Ride& ride) {
    constexpr int reach_frames = 100;
    constexpr int step_frames = 10;
    constexpr double widest_px = 620;
    std::vector<Sight> shafts;
    for (int frame = 0; frame <= last_frame_of(ride); frame += step_frames) {
        Box box = path_box(ride, frame - reach_frames, frame + reach_frames);
        const double one_way_px =
            std::abs(body_at(ride, frame + reach_frames).x - body_at(ride, frame - reach_frames).x);
        const double hold =
            ease(widest_px, 0.8 * widest_px, box.size().x) * ease(0, 60, box.size().x - one_way_px + 30);
        box.low.y = box.high.y = body_at(ride, frame).y;
        if (hold > 0)
            shafts.push_back(
                {frame, std::min(frame + step_frames - 1, last_frame_of(ride)), box, {0.85 * hold, 0}, false, true});
    }
    return shafts;
}

/// The first rider, and the others for as long as they are within `reach` of him.
Box company_at(std::span<const ride::Ride> rides, int frame, Vec2 reach) {
    const Vec2 first = body_at(rides.front(), frame);
    Box box{first, first};
    for (const ride::Ride& other : rides.subspan(1)) {
        const Vec2 away = body_at(other, frame) - first;
        const double reaches = std::max(std::abs(away.x) / reach.x, std::abs(away.y) / reach.y);
        box.include(first + away * (ease(3, 1, reaches) / std::max(1.0, reaches)));
    }
    return box.grown(rider_reach_px);
}

/// How many times too large a box is for a field.
double excess_of(const Box& box, Vec2 field) { return std::max(box.size().x / field.x, box.size().y / field.y); }

/// What the camera is to show, and the world that its stage takes in at a zoom of 1.
struct Brief {
    std::vector<Box> company;
    std::vector<Sight> sights;
    Vec2 field;
};

/// For each frame, how many times the usual field the camera takes in.
Series pull_backs_of(const Brief& brief, const ride::Ride& ride, Vec2 usual_field, double most) {
    Series speeds(brief.company.size());
    // A plunge crosses a wide picture sooner than a sprint does.
    const double fall_weight = std::sqrt(std::max(1.0, usual_field.x / usual_field.y));
    for (std::size_t frame = 0; frame < speeds.size(); ++frame) {
        const Vec2 velocity = velocity_at(ride, static_cast<double>(frame));
        speeds[frame] = length(Vec2{velocity.x, velocity.y * fall_weight});
    }
    speeds = smoothed(speeds, 20);

    Series needs(speeds.size());
    for (std::size_t frame = 0; frame < needs.size(); ++frame) {
        const double company = excess_of(brief.company[frame], usual_field * roaming_share);
        needs[frame] = std::max({1.0, std::sqrt(speeds[frame] / easy_speed_px_per_frame), company});
    }
    for (const Sight& sight : brief.sights) {
        // Its breadth counts for less: he can be followed along a jump, and it is the height that thrills.
        double need =
            excess_of(sight.box, {usual_field.x * 1.3, usual_field.y * (sight.is_loop ? loop_share : sight_share)});
        if (sight.is_loop) need = std::min(need, most_loop_pull_back);
        if (sight.is_shaft) need = std::min(need, most_shaft_pull_back);
        const int inset = (sight.last_frame - sight.first_frame) / 4;
        for (int frame = sight.first_frame + inset; frame <= sight.last_frame - inset; ++frame)
            needs[frame] = std::max(needs[frame], need);
    }
    for (double& need : needs) need = std::min(need, most);
    return draped(needs, 13);
}

Series pull_backs_for(const DirectedLook& directed, std::size_t frames) {
    Series pull_backs(frames);
    for (std::size_t frame = 0; frame < frames; ++frame)
        pull_backs[frame] = 1 / directed.zoom_at(static_cast<double>(frame) / frames_per_second);
    return smoothed(pull_backs, 6);
}

/// Like `value` while it is small, but never beyond `most`.
double softly_held(double value, double most) { return value * most / std::sqrt(most * most + value * value); }

/// Where the middle of the stage is, along one axis.
Series aims_along(double Vec2::* axis, const Brief& brief, const Series& pull_backs) {
    const int count = static_cast<int>(pull_backs.size());
    Series path(count);
    for (int frame = 0; frame < count; ++frame) path[frame] = brief.company[frame].centre().*axis;
    path = smoothed(path, 6);

    // A sight draws the camera towards its middle, where the lead would swing it round with him.
    Series pulls(count);
    for (int frame = 0; frame < count; ++frame) pulls[frame] = held_at(path, frame + lead_frames) - path[frame];
    Series shares(count, most_lead_share);
    for (const Sight& sight : brief.sights) {
        for (int frame = sight.first_frame; frame <= sight.last_frame; ++frame) {
            const double field = brief.field.*axis * pull_backs[frame];
            const double hold = sight.hold.*axis * ease(1.6 * field, 0.8 * field, sight.box.size().*axis);
            pulls[frame] = mix(pulls[frame], sight.box.centre().*axis - path[frame], hold);
            shares[frame] = std::max(shares[frame], mix(most_lead_share, 0.3, hold));
        }
    }
    for (int frame = 0; frame < count; ++frame)
        path[frame] += softly_held(pulls[frame], shares[frame] * brief.field.*axis * pull_backs[frame]);
    Series aims = smoothed(path, 9);

    // Where he would stray, the camera is eased after him, ever more sharply; the last round leaves nothing over.
    Series too_low(count);
    Series too_high(count);
    for (const int radius : {6, 3, 1, 0}) {
        for (int frame = 0; frame < count; ++frame) {
            const Box& company = brief.company[frame];
            const double roaming = roaming_share * brief.field.*axis * pull_backs[frame];
            const double slack = std::max(0.0, roaming - company.size().*axis) / 2;
            too_low[frame] = std::max(0.0, company.centre().*axis - slack - aims[frame]);
            too_high[frame] = std::max(0.0, aims[frame] - company.centre().*axis - slack);
        }
        const Series raise = draped(too_low, radius);
        const Series lower = draped(too_high, radius);
        for (int frame = 0; frame < count; ++frame) aims[frame] += raise[frame] - lower[frame];
    }
    return aims;
}

}  // namespace

double unit_scale(Size size) { return std::min(size.width_px, size.height_px) / 360.0; }

double usual_scale(Size size) {
    const Vec2 sides = box_of(size).size();
    return (std::sqrt(sides.x * sides.y) + std::min(sides.x, sides.y)) / 470;
}

Camera::Camera(std::span<const ride::Ride> rides, std::span<const Cue> cues, Size size, const Box& stage_px,
               const Look& look, const DirectedLook& directed)
    : picture_px_(box_of(size)) {
    const double zoom = look.zoom > 0.1 ? std::min(look.zoom, 16.0) : 0.1;
    const double scale = (look.auto_zoom ? usual_scale(size) : unit_scale(size)) * zoom;
    const double most_pull_back = look.auto_zoom ? usual_scale(size) / (least_auto_zoom * unit_scale(size)) : 1;
    const ride::Ride& first = rides.front();
    Brief brief{.field = stage_px.size() * (1 / scale)};
    const Vec2 widest = brief.field * (roaming_share * most_pull_back);
    const Vec2 reach{std::max(1.0, widest.x - 2 * rider_reach_px), std::max(1.0, widest.y - 2 * rider_reach_px)};
    for (int frame = 0; frame <= last_frame_of(first); ++frame)
        brief.company.push_back(company_at(rides, frame, reach));

    Series pull_backs(brief.company.size(), 1);
    if (look.auto_zoom) {
        brief.sights = sights_of(first, cues);
        if (size.height_px > size.width_px) std::ranges::copy(shafts_of(first), std::back_inserter(brief.sights));
        pull_backs = pull_backs_of(brief, first, brief.field * zoom, most_pull_back);
    }
    const Series directed_pull_backs = pull_backs_for(directed, pull_backs.size());
    std::ranges::transform(pull_backs, directed_pull_backs, pull_backs.begin(), std::multiplies{});
    // Riders on either side of the first may still be too far apart for one shot.
    for (int frame = 0; frame <= last_frame_of(first); ++frame) {
        const Vec2 body = body_at(first, frame);
        const Vec2 field = brief.field * (roaming_share * pull_backs[frame]);
        const Box own = Box{body, body}.grown(rider_reach_px);
        Box& company = brief.company[frame];
        for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            const double kept = ramp(own.size().*axis, company.size().*axis + 1e-6, field.*axis);
            company.low.*axis = mix(own.low.*axis, company.low.*axis, kept);
            company.high.*axis = mix(own.high.*axis, company.high.*axis, kept);
        }
    }

    const Series xs = aims_along(&Vec2::x, brief, pull_backs);
    const Series ys = aims_along(&Vec2::y, brief, pull_backs);
    shots_.reserve(xs.size());
    for (std::size_t frame = 0; frame < xs.size(); ++frame) {
        const double own_scale = scale / pull_backs[frame];
        const Vec2 off_stage = (picture_px_.centre() - stage_px.centre()) * (1 / own_scale);
        shots_.push_back({Vec2{xs[frame], ys[frame]} + off_stage, own_scale});
    }
}

View Camera::view_at(double frame) const {
    const double held = std::clamp(frame, 0.0, static_cast<double>(shots_.size() - 1));
    const auto index = static_cast<std::size_t>(held);
    const Shot& before = shots_[index];
    const Shot& after = shots_[std::min(index + 1, shots_.size() - 1)];
    const double share = held - static_cast<double>(index);
    return {picture_px_, mix(before.centre, after.centre, share), mix(before.scale, after.scale, share)};
}

}  // namespace sledsong::scene
