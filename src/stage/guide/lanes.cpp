#include "stage/guide/lanes.hpp"

#include <algorithm>

#include "stage/figures/figure.hpp"
#include "stage/guide/chain_fit.hpp"
#include "stage/guide/melody.hpp"

namespace sledsong::stage {
namespace {

constexpr int smoothing_frames = 41;

/// The run-up and the run-out are each rider's own.
Span shared_span(int frames) { return {Wishes::run_up_frames, frames - Wishes::run_out_frames}; }

std::vector<double> smoothed(const std::vector<double>& values) {
    return averaged(averaged(values, smoothing_frames), smoothing_frames);
}

}  // namespace

std::vector<Vec2> course_for(Staging staging, Vec2 start, const Settings& settings, const Tuning& tuning) {
    constexpr double least_speed = 4.5;
    constexpr int link_frames = 10;
    // Of his weight. Even the quickest notes can be played over such a crest.
    constexpr double crest_share = 0.25;
    std::erase_if(staging.placements,
                  [](const Placement& placement) { return !figure_for(placement.kind).fills_passage; });
    const Wishes wishes = wishes_for(staging, settings, tuning);
    const Span shared = shared_span(count_of(wishes.frames));
    std::vector<double> speeds;
    std::vector<double> slopes;
    for (const Wish& wish : std::span(wishes.frames).subspan(shared.first, shared.frames())) {
        speeds.push_back(std::clamp(wish.speed, least_speed, 0.65 * settings.speed_limit_px_per_frame));
        slopes.push_back(std::clamp(wish.slope, -math::radians(30), math::radians(25)));
    }
    speeds = smoothed(speeds);
    slopes = smoothed(slopes);
    std::vector<Link> links;
    for (std::size_t i = 0; i < slopes.size(); i += link_frames)
        links.push_back({.target = slopes[i],
                         .weight = link_frames,
                         .most_change = crest_share * gravity * link_frames / speeds[i]});
    slopes = fit_chain(links);

    std::vector<Vec2> course{start};
    for (int frame = 1; frame < count_of(wishes.frames); ++frame) {
        const int at = frame - shared.first;
        const Wish wish =
            at < 0 || frame >= shared.last ? wishes.frames[frame] : Wish{slopes[at / link_frames], speeds[at]};
        course.push_back(course.back() + math::direction(wish.slope) * wish.speed);
    }
    return course;
}

std::vector<Vec2> course_under(const Guide& above, double lane_px) {
    std::vector<double> dips_px;
    dips_px.reserve(above.course.size());
    for (const Vec2 point : above.course) dips_px.push_back(std::max(0.0, y_at(above.path, point.x) - point.y));
    dips_px = smoothed(dips_px);
    std::vector<Vec2> course = above.course;
    for (std::size_t i = 0; i < course.size(); ++i) course[i].y += lane_px + dips_px[i];
    return course;
}

double y_at(const std::vector<Vec2>& path, double x) {
    return std::ranges::lower_bound(path.begin(), path.end() - 1, x, {}, &Vec2::x)->y;
}

std::vector<Vec2> course_along(const std::vector<Vec2>& path) {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Vec2 point : path) {
        xs.push_back(point.x);
        ys.push_back(point.y);
    }
    xs = smoothed(xs);
    ys = smoothed(ys);
    std::vector<Vec2> course = path;
    for (int frame = smoothing_frames; frame + smoothing_frames < count_of(path); ++frame)
        course[frame] = {xs[frame], ys[frame]};
    return course;
}

void follow_course(Wishes& wishes, std::vector<Vec2> course, double below_px) {
    const Span shared = shared_span(count_of(wishes.frames));
    const std::vector<double> rise = melody_rise(wishes);
    course.resize(wishes.frames.size(), course.back());
    for (Vec2& point : course) point.y += below_px;
    for (int frame = shared.first; frame < shared.last; ++frame) {
        Wish& wish = wishes.frames[frame];
        if (wish.firm) continue;
        const Vec2 velocity = course[frame] - course[frame - 1] -
                              Vec2{0, wish.boost ? wishes.settings.pitch_height_px / 2 * rise[frame] : 0};
        wish = {.slope = math::angle_of(velocity), .speed = std::max(length(velocity), 2.0), .boost = wish.boost};
    }
    course.resize(shared.last);
    wishes.lane = std::move(course);
}

}  // namespace sledsong::stage
