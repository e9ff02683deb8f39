// The notes of the other voices.

#include "scene/layers/brush.hpp"
#include "scene/motion.hpp"
#include "scene/notation.hpp"

namespace sledsong::scene {
namespace {

/// A note of another voice. It waits ahead, high or low by its pitch, and lights as he passes.
struct Light {
    ShownNote note;
    Vec2 at;
    double size = 0;
    double age_frames = 0;
    double shown = 0;  ///< From 0 to 1, as is the flash, which is 1 on its frame.
    double flash = 0;
    double warmth = 0;  ///< 0 until it is lit, and 1 while it sounds; then it dims.
    Colour colour;
};

constexpr double waiting_frames = 50;
constexpr double burning_frames = 150;
/// As a rule, lit at once.
constexpr double most_lights = 14;

/// Nothing lights nearer to him than this, and what drifts nearer dims.
constexpr double rider_room_dots = 190;

bool is_buried(const Moment& moment, Vec2 point) {
    return moment.has_land && std::ranges::any_of(moment.world.terrain.lands_in({point, point}), [&](const Land* land) {
               return point.y > land->top_at(point.x) - 24 &&
                      (!land->is_ledge() || point.y < land->bottom_at(point.x) + 10);
           });
}

/// In the open sky, high or low by its pitch, and rather ahead of him than behind.
Vec2 home_of(const Brush& brush, const ShownNote& note) {
    constexpr int tries = 8;
    const Moment& moment = brush.moment;
    const View view = moment.camera->view_at(note.frame);
    const ride::Ride& ride = moment.world.rides.front();
    const Vec2 rider = view.to_picture(body_at(ride, note.frame)) * (1 / brush.dot_px);
    const double lean = std::clamp(velocity_at(ride, note.frame).x / 40, -0.12, 0.12);
    math::Random random = math::Random(note.frame).branch(note.pitch);
    const double height = moment.world.pulse.height_of(note);
    Vec2 home;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double x = std::clamp(0.5 + lean + random.between(-0.42, 0.42), 0.05, 0.95);
        const double y =
            mix(0.52 - 0.04 * attempt, is_tall(moment.list.size) ? 0.13 : 0.08, height) + 0.02 * random.wobble();
        home = {x * brush.corner.x, y * brush.corner.y};
        const Vec2 point = view.centre + (home * brush.dot_px - view.window_px.centre()) * (1 / view.scale);
        if (length(home - rider) > 1.3 * rider_room_dots && !is_buried(moment, point)) break;
    }
    return home;
}

/// Those in view.
std::vector<Light> lights_of(const Brush& brush) {
    const Moment& moment = brush.moment;
    const Pulse& pulse = moment.world.pulse;
    const Vec2 rider = moment.view.to_picture(body_at(moment.world.rides.front(), moment.frame)) * (1 / brush.dot_px);
    std::vector<Light> lights;
    for (const ShownNote& note :
         pulse.between(Role::voice, moment.frame - burning_frames, moment.frame + waiting_frames)) {
        // The more there are, the smaller and briefer they are.
        const auto near = static_cast<double>(pulse.between(Role::voice, note.frame - 60, note.frame + 60).size());
        const double crowd = ramp(12, 70, near);
        const double age = moment.frame - note.frame;
        const double lasts = std::clamp(most_lights * 120 / near, 24.0, burning_frames);
        const double waits = waiting_frames * lasts / burning_frames + 4;
        Light light{
            .note = note, .age_frames = age, .shown = ease(-waits, -0.6 * waits, age) * ease(lasts, 0.6 * lasts, age)};
        if (light.shown == 0 || (age < 0 && !brush.layer.fill)) continue;
        const double seconds = moment.may_move() ? age / frames_per_second : 0;
        light.at = home_of(brush, note) +
                   (moment.camera->travel_at(note.frame).pan_dots - moment.travel.pan_dots) * brush.layer.depth +
                   Vec2{brush.layer.wind * seconds, brush.layer.fall * std::max(0.0, seconds)};
        light.shown *= ease(0.4 * rider_room_dots, 1.2 * rider_room_dots, length(light.at - rider)) *
                       brush.beside_title(light.at, {20, 20});
        light.size = std::min(brush.layer.size, 80.0) * mix(0.75, 1.15, pulse.loudness_of(note)) * mix(1, 0.72, crowd) *
                     (age < 0 ? 0.72 : 1) * std::sqrt(light.shown) * brush.presence;
        if (light.shown == 0 || !Box{{}, brush.corner}.grown(5 * light.size).overlaps({light.at, light.at})) continue;
        light.flash = age < 0 ? 0 : ramp(mix(13, 8, crowd), 0, age);
        light.warmth = age < 0 ? 0 : mix(0.55, 1, ease(note.held_frames + 30, note.held_frames, age));
        light.colour = moment.palette.of_pitch(note.pitch);
        lights.push_back(light);
    }
    return lights;
}

void draw_light_glow(Brush& brush, const Light& light) {
    if (!shows(brush.light)) return;
    const double strength = light.shown * (0.42 * light.warmth + 0.5 * light.flash) * brush.light.alpha / 255;
    brush.pen.glow(light.at, light.size * (3.6 + 2.4 * light.flash),
                   faded(tinted(light.colour, brush.shade, 1 - light.flash), strength));
}

void draw_light_ring(Brush& brush, const Light& light) {
    if (light.flash == 0 || !brush.moment.may_move() || brush.moment.style.wobble > 0) return;
    brush.pen.circle(light.at, light.size * mix(3, 1.2, light.flash * light.flash));
    brush.pen.stroke(faded(light.colour, light.shown * (shows(brush.line) ? 1 : light.flash)), 3.5 * light.flash);
}

Pen pen_at(const Brush& brush, const Light& light, double angle = 0) {
    const Vec2 across =
        math::direction(angle) * (light.size * (1 + (brush.moment.style.wobble > 0 ? 0.8 : 0.35) * light.flash));
    return brush.pen.within(light.at, across, quarter_turn(across));
}

/// Unlit it has the layer's fill. It grows and shrinks, since a colour that faded would turn to mud.
void paint_light(const Brush& brush, Pen& pen, const Light& light) {
    pen.fill(light.age_frames < 0 ? brush.fill : tinted(light.colour, brush.light, 0.12 + 0.5 * light.flash));
    if (shows(brush.line)) pen.again().stroke(brush.line, brush.layer.width / std::max(light.size, 4.0));
}

void draw_each_light(Brush& brush, const auto& draw) {
    const std::vector<Light> lights = lights_of(brush);
    for (const Light& light : lights) draw_light_glow(brush, light);
    for (const Light& light : lights) {
        draw_light_ring(brush, light);
        draw(light);
    }
}

}  // namespace

void draw_lanterns(Brush& brush) {
    draw_each_light(brush, [&](const Light& light) {
        Pen pen = pen_at(brush, light, 0.1 * wave_at(light.note.pitch / 7.0 + brush.moment.seconds() / 3));
        pen.move({-0.4, 1})
            .cubic({-0.62, 0.5}, {-0.88, 0.05}, {-0.82, -0.4})
            .cubic({-0.72, -0.95}, {-0.3, -1.15}, {0, -1.2});
        pen.cubic({0.3, -1.15}, {0.72, -0.95}, {0.82, -0.4}).cubic({0.88, 0.05}, {0.62, 0.5}, {0.4, 1}).close();
        if (light.age_frames < 0) return void(pen.fill(brush.fill));
        // Paper is warm whatever the note, which shows in its flash and its glow.
        const Colour flame = tinted(brush.light, pure_white, light.flash);
        pen.blend({0, -1.2}, tinted(brush.layer.shade ? brush.shade : light.colour, light.colour, 0.7 * light.flash),
                  {0, 0.8}, flame);
        pen.move({0, -1.2})
            .bend({-0.7, -0.5}, {-0.15, 1})
            .move({0, -1.2})
            .bend({0.7, -0.5}, {0.15, 1})
            .stroke(faded(brush.shade, 0.5), 0.05);
        pen.move({0, 0.35})
            .cubic({0.36, 0.8}, {0.2, 1.1}, {0, 1.1})
            .cubic({-0.2, 1.1}, {-0.36, 0.8}, {0, 0.35})
            .fill(pure_white);
    });
}

void draw_glints(Brush& brush) {
    draw_each_light(brush, [&](const Light& light) {
        Pen pen = pen_at(brush, light, light.note.frame);
        constexpr int points = 10;
        for (int i = 0; i < points; ++i) {
            const Vec2 corner = math::direction(math::full_turn * i / points) * (i % 2 == 0 ? 1.15 : 0.5);
            i == 0 ? pen.move(corner) : pen.line(corner);
        }
        paint_light(brush, pen.close(), light);
    });
}

void draw_quavers(Brush& brush) {
    draw_each_light(brush, [&](const Light& light) {
        Pen pen = pen_at(brush, light, 0.25 * wave_at(light.note.frame / 7.3));
        draw_stem(pen, {}, true, light.note.held_frames < frames_per_second / 2, light.colour);
        trace_notehead(pen, {});
        paint_light(brush, pen, light);
    });
}

void draw_diamonds(Brush& brush) {
    draw_each_light(brush, [&](const Light& light) {
        Pen pen = pen_at(brush, light);
        pen.polygon({{0, -1.1}, {0.75, 0}, {0, 1.1}, {-0.75, 0}});
        const Colour colour = faded(light.age_frames < 0 ? brush.fill : light.colour, light.shown);
        if (light.age_frames >= 0)
            pen.fill(faded(tinted(colour, brush.light, light.flash), mix(0.25, 1, light.flash))).again();
        pen.stroke(colour, 0.22);
    });
}

}  // namespace sledsong::scene
