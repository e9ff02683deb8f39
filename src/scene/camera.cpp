#include "scene/camera.hpp"

#include <functional>

#include "scene/directed_look.hpp"
#include "scene/easing.hpp"
#include "scene/motion.hpp"
#include "scene/series.hpp"
#include "scene/sights.hpp"

namespace sledsong::scene {
namespace {

constexpr int lead_frames = 14;

/// From the middle of his body to beyond his hat, scarf and sled.
constexpr double rider_reach_px = 20;

/// Shares of the stage: how far off centre the lead may put him, how much of it he may roam, and a sight may fill.
constexpr double most_lead_share = 0.15;
constexpr double headroom_share = 0.14;
constexpr double roaming_share = 0.84;
constexpr double lone_roaming_share = 0.7;
constexpr double sight_share = 0.55;
constexpr double loop_share = 0.78;
constexpr double prospect_share = 0.9;

/// Coils last long, so he must stay large enough to watch, even if that crops them.
constexpr double most_loop_pull_back = 1.3;
constexpr double most_feat_pull_back = 1.5;
constexpr double most_prospect_pull_back = 3;
constexpr double most_shaft_pull_back = 1.55;
constexpr double climax_pull_back = 1.05;
constexpr double delicate_pull_back = 0.72;

/// On a phone he is never less of the picture's width than this.
constexpr double least_tall_share = 1 / 12.5;

/// Faster than this, the camera draws back, so that lines stay in view for long enough to be seen.
constexpr double easy_speed_px_per_frame = 7.5;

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

/// What the camera is to show on each frame.
struct Brief {
    std::vector<Box> company;
    std::vector<Sight> sights;
    std::vector<Box> stages_px;   ///< Only one if nothing ever covers it.
    double scale = 1;             ///< With no pull-back.
    bool company_counts = false;  ///< There is more than one rider.
    Vec2 whole_field;             ///< With no cover either.

    const Box& stage_on(std::size_t frame) const { return stages_px[std::min(frame, stages_px.size() - 1)]; }
    Vec2 field_at(std::size_t frame) const { return stage_on(frame).size() * (1 / scale); }
};

/// It makes way for words before they come.
std::vector<Box> stages_of(const Stage& stage, int frames) {
    if (stage.covers.empty()) return {stage.box_px};
    const double most_px = 0.7 * stage.box_px.size().y;
    Series tops_px(frames);
    Series feet_px(frames);
    for (const auto& [span, top_px, bottom_px] : stage.covers) {
        const auto frame_of = [&](double seconds) {
            return static_cast<int>(std::clamp<double>(seconds * frames_per_second, 0, frames));
        };
        for (int frame = frame_of(span.from_seconds); frame < frame_of(span.to_seconds); ++frame) {
            tops_px[frame] = std::max(tops_px[frame], std::min(top_px - stage.box_px.low.y, most_px));
            feet_px[frame] = std::max(feet_px[frame], stage.box_px.high.y - bottom_px);
            feet_px[frame] = std::min(feet_px[frame], most_px - tops_px[frame]);
        }
    }
    tops_px = draped(tops_px, 10);
    feet_px = draped(feet_px, 10);
    std::vector<Box> stages(frames, stage.box_px);
    for (int frame = 0; frame < frames; ++frame) {
        stages[frame].low.y += tops_px[frame];
        stages[frame].high.y -= std::min(feet_px[frame], most_px - tops_px[frame]);
    }
    return stages;
}

double need_of(const Sight& sight, Vec2 field) {
    // Its breadth counts for less: he can be followed along a jump, and it is the height that thrills.
    switch (sight.kind) {
    case Sight::Kind::prospect: return excess_of(sight.box, field * prospect_share);
    case Sight::Kind::loop:
        return std::min(excess_of(sight.box, {field.x * 1.3, field.y * loop_share}), most_loop_pull_back);
    case Sight::Kind::shaft: return std::min(excess_of(sight.box, {field.x * 1.3, field.y}), most_shaft_pull_back);
    default: return std::min(excess_of(sight.box, {field.x * 1.3, field.y * sight_share}), most_feat_pull_back);
    }
}

/// It comes close where the music is delicate.
double closest_at(std::size_t frame, std::span<const int> intensity_percents) {
    if (intensity_percents.empty()) return 1;
    const int percent = intensity_percents[std::min(frame / frames_per_second, intensity_percents.size() - 1)];
    return mix(delicate_pull_back, 0.92, ease(10, 45, percent));
}

/// For each frame, how many times the usual field the camera takes in.
Series pull_backs_of(const Brief& brief, const ride::Ride& ride, const ShownMusic& music, double zoom, double most) {
    Series speeds(brief.company.size());
    for (std::size_t frame = 0; frame < speeds.size(); ++frame) {
        // A plunge crosses a wide picture sooner than a sprint does.
        const double fall_weight = std::sqrt(std::max(1.0, brief.field_at(frame).x / brief.field_at(frame).y));
        const Vec2 velocity = velocity_at(ride, static_cast<double>(frame));
        speeds[frame] = length(Vec2{velocity.x, velocity.y * fall_weight});
    }
    speeds = smoothed(speeds, 20);

    Series needs(speeds.size());
    for (std::size_t frame = 0; frame < needs.size(); ++frame) {
        const double company = excess_of(brief.company[frame], brief.field_at(frame) * (zoom * roaming_share));
        needs[frame] = std::max(
            {closest_at(frame, music.intensity_percents), std::sqrt(speeds[frame] / easy_speed_px_per_frame), company});
    }
    // A look ahead is brief, since he is small in it.
    Series glances(needs.size());
    for (const Sight& sight : brief.sights) {
        const double need = std::min(most, need_of(sight, brief.whole_field * zoom));
        const bool glance = sight.kind == Sight::Kind::prospect;
        const int inset = (sight.last_frame - sight.first_frame) / (glance ? 2 : 4);
        for (int frame = sight.first_frame + inset; frame <= sight.last_frame - inset; ++frame) {
            double& own = (glance ? glances : needs)[frame];
            own = std::max(own, need);
        }
    }
    // The climax is his, and not the sun's.
    for (int frame = -40; music.climax_frame && !brief.company_counts && frame < 140; ++frame) {
        const int at = *music.climax_frame + frame;
        if (at >= 0 && at < std::ssize(needs)) needs[at] = std::min(needs[at], climax_pull_back);
    }
    // Riders who would be under the words are the one thing that it goes further back for.
    const auto most_at = [&](std::size_t frame) {
        return brief.company_counts ? most * brief.whole_field.y / brief.field_at(frame).y : most;
    };
    for (std::size_t frame = 0; frame < needs.size(); ++frame) needs[frame] = std::min(needs[frame], most_at(frame));
    needs = draped(needs, 13);
    for (std::size_t frame = 0; frame < needs.size(); ++frame)
        glances[frame] = std::max(0.0, glances[frame] - needs[frame]);
    glances = draped(glances, 10);
    for (std::size_t frame = 0; frame < needs.size(); ++frame)
        needs[frame] = std::min(most_at(frame), needs[frame] + glances[frame]);
    return needs;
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
    // On the level he rides under the middle, since the sky is the better part of a wide picture.
    for (int frame = 0; axis == &Vec2::y && brief.whole_field.x > brief.whole_field.y && frame < count; ++frame) {
        const double field = brief.field_at(frame).y * pull_backs[frame];
        pulls[frame] -= headroom_share * field * ease(0.3 * field, 0, std::abs(pulls[frame]));
    }
    Series shares(count, most_lead_share);
    for (const Sight& sight : brief.sights) {
        for (int frame = sight.first_frame; frame <= sight.last_frame; ++frame) {
            const double field = brief.field_at(frame).*axis * pull_backs[frame];
            const double hold = sight.hold.*axis * ease(1.6 * field, 0.8 * field, sight.box.size().*axis);
            pulls[frame] = mix(pulls[frame], sight.box.centre().*axis - path[frame], hold);
            shares[frame] =
                std::max(shares[frame], mix(most_lead_share, sight.kind == Sight::Kind::prospect ? 1.5 : 0.3, hold));
        }
    }
    for (int frame = 0; frame < count; ++frame)
        path[frame] += softly_held(pulls[frame], shares[frame] * brief.field_at(frame).*axis * pull_backs[frame]);
    Series aims = smoothed(path, 9);

    // Where he would stray, the camera is eased after him, ever more sharply; the last round leaves nothing over.
    Series too_low(count);
    Series too_high(count);
    for (const int radius : {6, 3, 1, 0}) {
        for (int frame = 0; frame < count; ++frame) {
            const Box& company = brief.company[frame];
            const double roaming = (brief.company_counts ? roaming_share : lone_roaming_share) *
                                   brief.field_at(frame).*axis * pull_backs[frame];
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

/// Riders on either side of the first may be too far apart for one shot.
void keep_to_the_first(Brief& brief, const ride::Ride& first, const Series& pull_backs) {
    for (int frame = 0; frame <= last_frame_of(first); ++frame) {
        const Vec2 body = body_at(first, frame);
        const Vec2 field = brief.field_at(frame) * (roaming_share * pull_backs[frame]);
        const Box own = Box{body, body}.grown(rider_reach_px);
        Box& company = brief.company[frame];
        for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            const double kept = ramp(own.size().*axis, company.size().*axis + 1e-6, field.*axis);
            company.low.*axis = mix(own.low.*axis, company.low.*axis, kept);
            company.high.*axis = mix(own.high.*axis, company.high.*axis, kept);
        }
    }
}

double most_pull_back_for(Size size, const Look& look) {
    if (!look.auto_zoom) return 1;
    const double least_tall_scale = least_tall_share * size.width_px / sled_length_px;
    return usual_scale(size) / (is_tall(size) ? least_tall_scale : least_auto_zoom * unit_scale(size));
}

}  // namespace

double unit_scale(Size size) { return std::min(size.width_px, size.height_px) / 360.0; }

double usual_scale(Size size) {
    const Vec2 sides = box_of(size).size();
    return (std::sqrt(sides.x * sides.y) + std::min(sides.x, sides.y)) / 470;
}

namespace {

/// With how many times the usual field it takes in on each frame.
std::pair<Brief, Series> zoomed_brief(std::span<const ride::Ride> rides,
                                      const std::optional<Choreography>& choreography, Size size, const Stage& stage,
                                      const Look& look) {
    const Choreography unplanned;
    const Choreography& planned = choreography ? *choreography : unplanned;
    const double zoom = look.zoom > 0.1 ? std::min(look.zoom, 16.0) : 0.1;
    const double most_pull_back = most_pull_back_for(size, look);
    const ride::Ride& first = rides.front();
    Brief brief{.stages_px = stages_of(stage, last_frame_of(first) + 1),
                .scale = (look.auto_zoom ? usual_scale(size) : unit_scale(size)) * zoom};
    brief.company_counts = rides.size() > 1;
    brief.whole_field = stage.box_px.size() * (1 / brief.scale);
    const Vec2 widest = brief.whole_field * most_pull_back;
    const Vec2 reach{std::max(1.0, roaming_share * widest.x - 2 * rider_reach_px),
                     std::max(1.0, roaming_share * widest.y - 2 * rider_reach_px)};
    brief.company.reserve(first.frames.size());
    for (int frame = 0; frame <= last_frame_of(first); ++frame)
        brief.company.push_back(company_at(rides, frame, reach));

    Series pull_backs(brief.company.size(), 1);
    if (look.auto_zoom) {
        if (is_tall(size)) brief.sights = shafts_of(first);
        std::ranges::copy(sights_of(first, planned.cues), std::back_inserter(brief.sights));
        std::ranges::copy(prospects_of(first, planned,
                                       brief.whole_field *
                                           (zoom * prospect_share * std::min(most_pull_back, most_prospect_pull_back))),
                          std::back_inserter(brief.sights));
        pull_backs = pull_backs_of(brief, first, planned.music, zoom, most_pull_back);
    }
    const Series directed_pull_backs = pull_backs_for(DirectedLook(choreography), pull_backs.size());
    std::ranges::transform(pull_backs, directed_pull_backs, pull_backs.begin(), std::multiplies{});
    return {std::move(brief), std::move(pull_backs)};
}

}  // namespace

std::vector<double> camera_scales(std::span<const ride::Ride> rides, const std::optional<Choreography>& choreography,
                                  Size size) {
    auto [brief, scales] = zoomed_brief(rides, choreography, size, {box_of(size)}, {});
    for (double& scale : scales) scale = brief.scale / scale;
    return std::move(scales);
}

Camera::Camera(std::span<const ride::Ride> rides, const std::optional<Choreography>& choreography, Size size,
               const Stage& stage, const Look& look)
    : picture_px_(box_of(size)) {
    auto [brief, pull_backs] = zoomed_brief(rides, choreography, size, stage, look);
    keep_to_the_first(brief, rides.front(), pull_backs);

    const Series xs = aims_along(&Vec2::x, brief, pull_backs);
    const Series ys = aims_along(&Vec2::y, brief, pull_backs);
    shots_.reserve(xs.size());
    for (std::size_t frame = 0; frame < xs.size(); ++frame) {
        const double own_scale = brief.scale / pull_backs[frame];
        const Vec2 off_stage = (picture_px_.centre() - brief.stage_on(frame).centre()) * (1 / own_scale);
        shots_.push_back({Vec2{xs[frame], ys[frame]} + off_stage, own_scale});
    }
    measure_travel(size);
}

void Camera::measure_travel(Size size) {
    constexpr double most_sway_dots = 1100;
    // It drifts back to where it rests within a few seconds, looking forwards in time as much as backwards.
    constexpr double settling_share = 0.014;
    Series ys(shots_.size());
    for (std::size_t frame = 1; frame < shots_.size(); ++frame) {
        const Shot& before = shots_[frame - 1];
        shots_[frame].travel.pan_dots =
            before.travel.pan_dots + (shots_[frame].centre - before.centre) * (before.scale / dot_px_of(size));
        ys[frame] = shots_[frame].travel.pan_dots.y;
    }
    Series rests = ys;
    for (std::size_t frame = 1; frame < rests.size(); ++frame)
        rests[frame] = mix(rests[frame - 1], rests[frame], settling_share);
    for (std::size_t frame = rests.size() - 1; frame > 0; --frame)
        rests[frame - 1] = mix(rests[frame], rests[frame - 1], settling_share);
    for (std::size_t frame = 0; frame < shots_.size(); ++frame)
        shots_[frame].travel.sway_dots = softly_held(ys[frame] - rests[frame], most_sway_dots);
}

Camera::Shot Camera::shot_at(double frame) const {
    const double held = std::clamp(frame, 0.0, static_cast<double>(shots_.size() - 1));
    const auto index = static_cast<std::size_t>(held);
    const Shot& before = shots_[index];
    const Shot& after = shots_[std::min(index + 1, shots_.size() - 1)];
    const double share = held - static_cast<double>(index);
    return {mix(before.centre, after.centre, share),
            mix(before.scale, after.scale, share),
            {mix(before.travel.pan_dots, after.travel.pan_dots, share),
             mix(before.travel.sway_dots, after.travel.sway_dots, share)}};
}

View Camera::view_at(double frame) const {
    const Shot shot = shot_at(frame);
    return {picture_px_, shot.centre, shot.scale};
}

Travel Camera::travel_at(double frame) const { return shot_at(frame).travel; }

}  // namespace sledsong::scene
