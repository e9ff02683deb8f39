#include "scene/sights.hpp"

#include <optional>

#include "scene/easing.hpp"
#include "scene/motion.hpp"

namespace sledsong::scene {
namespace {

constexpr int least_big_jump_frames = 30;
/// A set piece with more hits than this is a whole phrase: it is shown before he enters it, and then he is followed.
constexpr int most_hits_in_trick = 4;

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

}  // namespace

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
            if (way_in && way_out) sights.back().kind = Sight::Kind::loop;
        }
    }
    for (const Cue* trick : tricks_among(cues)) add(trick->frame, trick->end_frame, {});
    return sights;
}

std::vector<Sight> prospects_of(const ride::Ride& ride, const Choreography& planned, Vec2 most_px) {
    constexpr int early_frames = 34;
    constexpr int late_frames = 10;
    // A video should open close to him.
    constexpr int opening_frames = 5 * frames_per_second;
    constexpr double least_height_px = 130;
    // More often, the camera would pump.
    constexpr int least_gap_frames = 7 * frames_per_second;
    std::vector<Sight> found;
    for (const Cue& cue : planned.cues) {
        // The climax is seen from close by.
        if (planned.music.climax_frame &&
            std::abs(*planned.music.climax_frame - cue.frame + late_frames) < 5 * frames_per_second / 4)
            continue;
        if (!is_set_piece(cue.kind) || cue.rider != 0 || cue.frame < opening_frames || cue.frame >= last_frame_of(ride))
            continue;
        const Box box = path_box(ride, cue.frame - early_frames / 3, cue.end_frame).grown(24);
        if (box.size().y >= least_height_px && box.size().x <= most_px.x && box.size().y <= most_px.y) {
            found.push_back({cue.frame - early_frames,
                             std::min(cue.frame + late_frames, last_frame_of(ride)),
                             box,
                             {1, 1},
                             Sight::Kind::prospect});
        }
    }
    std::ranges::stable_sort(found, {}, [](const Sight& sight) { return -sight.box.size().y; });
    std::vector<Sight> prospects;
    for (const Sight& sight : found) {
        const auto is_near = [&](const Sight& other) {
            return std::abs(other.first_frame - sight.first_frame) < least_gap_frames;
        };
        if (std::ranges::none_of(prospects, is_near)) prospects.push_back(sight);
    }
    return prospects;
}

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
            shafts.push_back({frame,
                              std::min(frame + step_frames - 1, last_frame_of(ride)),
                              box,
                              {0.85 * hold, 0},
                              Sight::Kind::shaft});
    }
    return shafts;
}

}  // namespace sledsong::scene
