#include "scene/words/name_tags.hpp"

#include <optional>

#include "scene/easing.hpp"
#include "scene/words/wrapping.hpp"

namespace sledsong::scene {

NameTags::NameTags(const World& world, Span shown) {
    constexpr int long_rest_frames = 8 * frames_per_second;
    if (!world.track.choreography || world.track.choreography->voices.size() != world.rides.size()) return;
    std::vector<std::optional<int>> last_frames(world.rides.size());
    for (const Hit& hit : world.hits.between(shown.from_seconds * frames_per_second, world.last_frame())) {
        std::optional<int>& last = last_frames[hit.rider];
        if (!last || hit.frame - *last >= long_rest_frames) entries_.push_back({hit.rider, hit.frame});
        last = hit.frame;
    }
}

void NameTags::draw(const Moment& moment, const Box& free_px) const {
    constexpr double early_frames = 40;
    constexpr double lasting_frames = 130;
    constexpr double most_width = 11;
    const double size_px = 30 * dot_px_of(moment.list.size);
    for (const auto [rider, first] : entries_) {
        const double shown = ease_out(-early_frames, 8 - early_frames, moment.frame - first) *
                             ease(lasting_frames, lasting_frames - 12, moment.frame - first);
        const Vec2 tip = moment.view.to_picture(body_at(moment.world.rides[rider], moment.frame) - Vec2{0, 15});
        if (shown == 0 || !free_px.overlaps({tip, tip}) || tip.y - 2 * size_px < free_px.low.y) continue;
        const std::string& name = moment.world.track.choreography->voices[rider];
        const double width = std::min(likely_width_of(name), most_width);
        const double margin_px = (width / 2 + 0.8) * size_px;
        const double x = std::max(free_px.low.x + margin_px, std::min(tip.x, free_px.high.x - margin_px));
        const Colour colour = faded(moment.palette.of_rider(rider), shown);
        const Vec2 foot = tip - Vec2{0, 0.4 * size_px};
        Pen(moment.list)
            .move(tip)
            .line(foot - Vec2{0.35 * size_px, 1})
            .line(foot + Vec2{0.35 * size_px, -1})
            .close()
            .fill(colour);
        Pen pen = Pen(moment.list).within({x, foot.y - 0.76 * size_px}, {size_px, 0}, {0, size_px});
        pen.rounded({{-width / 2 - 0.5, -0.76}, {width / 2 + 0.5, 0.76}}, 0.45).fill(colour);
        pen.text({.text = name, .align = Align::centre, .bold = true}, {0, 0.35}, 1, width + 0.4,
                 faded(moment.palette.background, shown));
    }
}

}  // namespace sledsong::scene
