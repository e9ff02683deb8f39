#include "coaster/effects/effects.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

/// The frame on which he is so far ahead of where he is on this one.
int frame_ahead(const Journey& journey, int frame, double ahead_m) {
    const int last = std::min(frame + 3 * frames_per_second, journey.last_frame());
    const Vec3 from = value_at(journey.middles, frame);
    while (frame < last && length(journey.middles[frame] - from) < ahead_m) ++frame;
    return std::min(frame, last);
}

Vec3 beside(const Journey& journey, int frame, double out_m, double up_m) {
    return journey.middles[frame] + at_height(journey.sides[frame] * out_m, up_m);
}

/// It is brightest at its mouth, where the flame is.
void add_paper_lantern(Mesh& mesh, Vec3 at, double size_m, Colour colour) {
    constexpr int sides = 7;
    constexpr std::array<Vec2, 5> profile{{{0, -1.1}, {0.5, -1.1}, {0.88, 0.55}, {0.62, 1.15}, {0, 1.3}}};
    for (const Vec2 level : profile) {
        const Colour shade = mix(colour, level.y < 0 ? rgb(0xffffff) : rgb(0), level.y < 0 ? 0.6 : 0.12 * level.y);
        for (int side = 0; side < sides; ++side) {
            const Vec3 out = at_height(math::direction(math::full_turn * side / sides) * level.x, level.y);
            add_vertex(mesh, at + out * size_m, normalised(out), {shade, Material::lamp});
        }
    }
    join_rows(mesh, profile.size(), sides);
}

/// It hangs a little way ahead of him when its note lights it, higher for a higher note, and then rises.
void add_lantern(Instant& instant, const Shown& shown, const ShownNote& note) {
    const Journey& journey = instant.journey();
    math::Random random = math::Random(note.frame).branch(note.pitch);
    const int frame = frame_ahead(journey, note.frame, random.between(17, 34));
    const double room = 1 - 0.62 * instant.country.caves.dark_at(frame);
    const double age = (instant.frame - note.frame) / frames_per_second;
    const double out_m = (random.chance(0.6) ? -1 : 1) * (journey.spread_m + random.between(4, 12));
    const double rise_m = instant.may_move() ? 0.5 * std::max(age, 0.0) : 0;
    const Vec3 at = beside(journey, frame, room * out_m, room * (1.5 + 7 * instant.pulse().height_of(note) + rise_m));
    const double size_m = (0.26 + 0.16 * instant.pulse().loudness_of(note)) * instant.glows.clear_of_eye(at, 7) *
                          scene::ease(-1.6, -0.9, age) * scene::ease(3.5, 2.5, age);
    if (size_m == 0) return;
    const theme::Palette& palette = instant.hour.palette;
    const double flash = age < 0 ? 0 : scene::ease(0.45, 0, age);
    const Colour pitch = palette.of_pitch(note.pitch);
    const Colour lit = shown.shade.alpha > 0 ? mix(pitch, shown.shade, 0.5) : pitch;
    const Colour colour = age < 0 ? mix(instant.view.light.sky, palette.soft_ink, 0.4)
                                  : mix(lit, shown.light.alpha > 0 ? shown.light : lit, 0.3 + 0.6 * flash);
    const double grown_m = size_m * (age < 0 ? 0.6 : 1 + 0.5 * flash);
    if (shown.layer->kind == theme::Kind::lanterns)
        add_paper_lantern(instant.view.solid, at, grown_m, colour);
    else
        add_gem(instant.view.solid, {at}, 0.8 * grown_m, 1.4 * grown_m, {colour, Material::lamp});
    if (age >= 0)
        instant.glows.disc(at, size_m * (4.5 + 4 * flash), faded(lit, instant.style().bloom * (0.55 + 0.4 * flash)));
}

/// Two jets beside the track just ahead: low and wide for a kick, tall for a snare, and glittering for a cymbal.
void add_jets(Instant& instant, const Shown& shown, const ShownNote& note, double age) {
    const scene::Drum drum = scene::drum_of(note);
    if (drum == scene::Drum::tick) return;
    const Journey& journey = instant.journey();
    const int frame = frame_ahead(journey, note.frame, 13);
    const bool kick = drum == scene::Drum::kick;
    const double height_m = (kick ? 2.4 : 5) * (0.7 + 0.5 * instant.pulse().loudness_of(note));
    const Colour powder = shown.line.alpha > 0 ? shown.line : shown.fill;
    const Colour colour =
        faded(drum == scene::Drum::cymbal ? instant.hour.palette.sung : powder, scene::ease(1, 0.4, age));
    math::Random random(note.frame);
    for (int grain = 0; grain < 64; ++grain) {
        const Vec3 foot = beside(journey, frame, (grain % 2 == 0 ? -1 : 1) * (3.4 + journey.spread_m), -1.6);
        const Vec3 way = upwards * random.share() + any_direction(random) * (kick ? 0.45 : 0.1);
        const Vec3 at = foot + way * (height_m * scene::ease_out(-0.1, 0.9, age));
        const double size_m = random.between(0.025, 0.07) * instant.glows.clear_of_eye(at, 8);
        instant.glows.streak({at, size_m, colour},
                             {between(at, foot, 0.3 * (1 - age) + 0.03), 0.2 * size_m, faded(colour, 0.1)}, 1);
        if (grain < 6)
            instant.glows.disc(between(foot, at, 0.6), 22 * size_m, faded(colour, 0.22 * instant.style().bloom));
    }
}

/// A note of the tune that he does not strike waits on his path, and he bursts it.
void add_bead(Instant& instant, const ShownNote& note) {
    const Vec3 at = value_at(instant.journey().paths.front(), note.frame) + upwards * 0.5;
    const Colour colour = instant.hour.palette.of_pitch(note.pitch);
    const double age = (instant.frame - note.frame) / 14;
    const double size_m = 0.24 * instant.glows.clear_of_eye(at, 3.5) * scene::ease(-8, -6, age);
    if (age < 0 && size_m > 0) {
        add_ball(instant.view.solid, {at}, {size_m, size_m, size_m}, 8, {colour, Material::lamp});
        instant.glows.disc(at, 4 * size_m, faded(colour, 0.6 * instant.style().bloom));
    } else if (age >= 0) {
        const Vec3 carried = value_at(instant.journey().paths.front(), note.frame + 12 * age + 2) + upwards * 0.5;
        const Axes& eye = instant.glows.eye();
        instant.glows.ring({carried, eye.forward, eye.up}, 0.4 + 1.3 * scene::ease_out(0, 1, age),
                           0.06 * (1 - age) * instant.glows.clear_of_eye(carried, 5), colour, 1);
    }
}

}  // namespace

void add_other_notes(Instant& instant) {
    constexpr double jet_frames = 24;
    const scene::Pulse& pulse = instant.pulse();
    const double frame = instant.frame;
    const theme::Layer usual{.kind = theme::Kind::glints};
    const Shown plain{&usual, 1, no_colour, no_colour, no_colour, no_colour, no_colour};
    const Shown* voices = &plain;
    for (const Shown& shown : instant.hour.layers) {
        const theme::Kind kind = shown.layer->kind;
        if (kind > theme::Kind::ground && kind < theme::Kind::spray && shown.presence > 0.5) voices = &shown;
        if (kind != theme::Kind::spray || shown.presence <= 0.5) continue;
        for (const ShownNote& note : pulse.between(Role::drum, frame - jet_frames, frame))
            add_jets(instant, shown, note, (frame - note.frame) / jet_frames);
    }
    // A chord gets two, or they would crowd out the ride.
    const std::span<const ShownNote> all = pulse.all(Role::voice);
    for (const ShownNote& note : pulse.between(Role::voice, frame - 140, frame + 64)) {
        const auto place = static_cast<std::size_t>(&note - all.data());
        if (place + 2 >= all.size() || all[place + 2].frame > note.frame + 4) add_lantern(instant, *voices, note);
    }
    for (const ShownNote& note : pulse.between(Role::tune, frame - 14, frame + 112)) add_bead(instant, note);
}

}  // namespace sledsong::coaster
