#include "stage/ensemble/course.hpp"

#include <algorithm>

#include "stage/guide/chain_fit.hpp"

namespace sledsong::stage {
namespace {

constexpr int smoothing_frames = 41;

}  // namespace

std::vector<double> smoothed(const std::vector<double>& values) {
    return averaged(averaged(values, smoothing_frames), smoothing_frames);
}

std::vector<Vec2> course_for(const Staging& conductor, const Settings& settings, const Tuning& tuning) {
    constexpr double least_speed = 4.2;
    // One who has fallen behind must still be able to catch up.
    constexpr double most_speed = 10.5;
    constexpr int link_frames = 10;
    constexpr int beyond_frames = 80;
    const Wishes wishes = wishes_for(conductor, settings, tuning);
    const Span music{std::min(Wishes::run_up_frames, conductor.hits.front().frame - 8), conductor.hits.back().frame};
    std::vector<double> speeds;
    std::vector<double> slopes;
    for (int frame = music.first; frame < music.last + beyond_frames; ++frame) {
        const Wish& wish = wishes.frames[std::min(frame, music.last - 1)];
        speeds.push_back(std::clamp(wish.speed, least_speed,
                                    std::min(most_speed, 0.6 * wishes.settings_at(frame).speed_limit_px_per_frame)));
        slopes.push_back(std::clamp(wish.slope, -tuning.steepest_course, 0.85 * tuning.steepest_course));
    }
    speeds = smoothed(speeds);
    slopes = smoothed(slopes);
    std::vector<Link> links;
    for (std::size_t i = 0; i < slopes.size(); i += link_frames) {
        links.push_back({.target = slopes[i],
                         .weight = link_frames,
                         .most_change = tuning.course_crest_share * gravity * link_frames / speeds[i]});
    }
    slopes = fit_chain(links, 30);

    std::vector<Vec2> course{Vec2{}};
    for (int frame = 1; frame < music.last + beyond_frames; ++frame) {
        const int at = frame - music.first;
        const double share = static_cast<double>(frame) / music.first;
        const Wish wish = at < 0 ? Wish{mixed(math::radians(28), slopes.front(), eased(2 * share - 1)),
                                        mixed(0.4, speeds.front(), share)}
                                 : Wish{slopes[at / link_frames], speeds[at]};
        course.push_back(course.back() + math::direction(wish.slope) * wish.speed);
    }
    return course;
}

Lane lane_under(const std::vector<Vec2>& path, double below_px) {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Vec2 point : path) {
        xs.push_back(point.x);
        ys.push_back(point.y);
    }
    xs = smoothed(xs);
    ys = smoothed(ys);
    Lane lane{path};
    for (int frame = smoothing_frames; frame + smoothing_frames < count_of(path); ++frame)
        lane.path[frame] = {xs[frame], ys[frame]};
    for (Vec2& point : lane.path) point.y += below_px;
    return lane;
}

}  // namespace sledsong::stage
