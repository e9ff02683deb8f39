#include "scene/layers/brush.hpp"
#include "scene/motion.hpp"

namespace sledsong::scene {
namespace {

constexpr double rocket_frames = 16;
constexpr double shower_frames = 60;
constexpr int firework_slot_frames = 15;

void draw_rocket(Brush& brush, Vec2 at, double early_frames, Colour colour) {
    const auto place_at = [&](double early) { return at + Vec2{-0.06, 1} * (1.9 * early * early); };
    const Vec2 head = place_at(early_frames);
    const Vec2 tail = place_at(early_frames + 5);
    const Vec2 side{0.6 * brush.layer.width, 0};
    brush.pen.polygon({head - side, head + side, tail}).fill(faded(colour, ease(rocket_frames, 10, early_frames)));
}

/// To each side by turns, and as far as need be from him and from the title. None if there is no room.
std::optional<Vec2> place_for(const Brush& brush, int frame, double radius, math::Random& random) {
    constexpr int tries = 8;
    const Moment& moment = brush.moment;
    const std::span<const Hit> later = moment.world.hits.between(frame - shower_frames / 3, moment.world.last_frame());
    const bool under_title =
        moment.title != nullptr &&
        moment.title->opacity_at(static_cast<double>(frame) / frames_per_second, later.empty() ? 1 : 0) > 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double side = (frame / firework_slot_frames + attempt / 2) % 2 == 0 ? -1 : 1;
        const Vec2 at{brush.corner.x * (0.5 + side * random.between(0.14, 0.44)),
                      brush.rest_level(brush.layer.y) * random.between(0.3, 1 + 0.04 * attempt)};
        const auto is_near_him = [&](int age) {
            const Vec2 rider =
                moment.camera->view_at(frame + age).to_picture(body_at(moment.world.rides.front(), frame + age));
            return length(rider * (1 / brush.dot_px) - at) < radius + 130;
        };
        if (under_title && brush.title_box().overlaps(Box{at, at + Vec2{0, 0.3 * radius}}.grown(radius))) continue;
        if (later.empty() || std::ranges::none_of(std::array{0, 15, 30}, is_near_him)) return at;
    }
    return std::nullopt;
}

/// It bursts on its frame, and droops as it fades.
void draw_firework(Brush& brush, int frame, int hue) {
    constexpr int sparks = 44;
    math::Random random = math::Random(brush.seed).branch(frame);
    const double radius = brush.layer.size * random.between(0.75, 1.2);
    const std::optional<Vec2> place = place_for(brush, frame, radius, random);
    if (!place) return;
    const Vec2 at = *place;
    const double age = (brush.moment.frame - frame + 1) / shower_frames;
    const Colour own = faded(tinted(brush.moment.palette.of_pitch(hue + frame % 3 * 4), brush.light, 0.3),
                             brush.is_solid ? 1 : brush.presence);
    if (age <= 0) return draw_rocket(brush, at, frame - brush.moment.frame, tinted(own, brush.light, 0.6));

    const double left = ease(1, 0.35, age) * (brush.is_solid ? brush.presence : 1);
    if (shows(brush.light)) brush.pen.glow(at, 1.2 * radius, faded(own, 0.45 * ease(0.6, 0, age)));
    std::vector<Vec2> heads;
    for (int spark = 0; spark < sparks; ++spark) {
        // As points on a ball are seen: most of them near its edge.
        const double depth = random.between(-0.95, 0.95);
        const Vec2 out =
            math::direction(math::full_turn * (spark + random.share()) / sparks) * std::sqrt(1 - depth * depth);
        const auto place_at = [&](double when) {
            return at + (out * (when * 9 / (1 + when * 8)) + Vec2{0, 0.6 * when * when}) * radius;
        };
        const Vec2 head = heads.emplace_back(place_at(age));
        const Vec2 middle = place_at(0.55 * age);
        const Vec2 thick = quarter_turn(unit(head - middle)) * (0.6 * brush.layer.width * left);
        brush.pen.move(place_at(0.25 * age))
            .bend(middle, head + thick)
            .line(head - thick)
            .bend(middle, place_at(0.25 * age))
            .close();
    }
    brush.pen.fill(own);
    for (const Vec2 head : heads) brush.pen.circle(head, brush.layer.width * left * random.between(0.5, 0.95));
    brush.pen.fill(tinted(own, brush.light, 0.8));
}

}  // namespace

void draw_fireworks(Brush& brush) {
    const Moment& moment = brush.moment;
    const std::span<const Hit> all = moment.world.hits.between(0, moment.world.last_frame());
    for (std::int64_t slot = cell_of((moment.frame - shower_frames) / firework_slot_frames);
         slot <= cell_of((moment.frame + rocket_frames) / firework_slot_frames) && !all.empty(); ++slot) {
        // The first hit in each slot sends one up, and after the last they go on by themselves.
        const auto first = static_cast<int>(slot * firework_slot_frames);
        const std::span<const Hit> hits = moment.world.hits.between(first, first + firework_slot_frames - 1);
        const int frame = hits.empty() ? first : hits.front().frame;
        const bool due = moment.frame > frame - rocket_frames && moment.frame < frame + shower_frames - 1;
        if (due && (!hits.empty() || first > all.back().frame))
            draw_firework(brush, frame, hits.empty() ? first : std::max(hits.front().hue, 0));
    }
}

}  // namespace sledsong::scene
