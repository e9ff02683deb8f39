#include "coaster/effects/effects.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

/// That of his last note.
Colour colour_on(const Instant& instant, std::size_t rider, double frame) {
    const theme::Palette& palette = instant.hour.palette;
    if (instant.journey().paths.size() > 1) return palette.of_rider(rider);
    const std::span<const Strike> past = instant.strikes_between(0, frame / frames_per_second);
    return palette.of_pitch(past.empty() ? -1 : past.back().hue);
}

void add_thread(Instant& instant) {
    constexpr int gap_frames = 2;
    const std::vector<Vec3>& path = instant.journey().paths.front();
    const int first = static_cast<int>(instant.frame) / gap_frames * gap_frames + 2 * gap_frames;
    for (int frame = first; frame < std::min<int>(first + 90, std::ssize(path)); frame += gap_frames) {
        const double opacity =
            0.8 * scene::ease(90, 50, frame - instant.frame) * instant.glows.clear_of_eye(path[frame], 6);
        instant.glows.disc(path[frame], 0.045 + 0.001 * instant.glows.distance_to(path[frame]),
                           faded(instant.hour.palette.ink, opacity * instant.style().thread), 1);
    }
}

}  // namespace

void add_trails(Instant& instant) {
    const Journey& journey = instant.journey();
    if (!instant.country.almanac.look().trail || journey.is_coaster) return;
    const double length_frames = 90 * instant.style().trail;
    for (std::size_t rider = 0; rider < journey.paths.size() && length_frames > 0; ++rider) {
        std::vector<Knot> knots;
        const auto add_knot = [&](double frame) {
            const Vec3 at = value_at(journey.paths[rider], frame);
            const double age = instant.frame - frame;
            const double opacity =
                scene::ease(length_frames, 0.4 * length_frames, age) * instant.glows.clear_of_eye(at, 7);
            knots.push_back({at, std::max(0.085, 0.002 * instant.glows.distance_to(at)) * scene::ease_out(0, 8, age),
                             faded(colour_on(instant, rider, frame), 0.85 * opacity)});
        };
        for (int frame = std::max(0, static_cast<int>(instant.frame - length_frames)); frame < instant.frame; ++frame)
            add_knot(frame);
        add_knot(instant.frame);
        instant.glows.ribbon(knots, 1);
    }
    add_thread(instant);
}

void add_whole_way(Instant& instant, double opacity) {
    const Journey& journey = instant.journey();
    const bool glows = instant.hour.palette.is_dark();
    for (std::size_t rider = 0; rider < journey.paths.size() && opacity > 0; ++rider) {
        std::vector<Knot> line;
        for (int frame = 0; frame <= journey.last_frame(); frame += 2 + journey.last_frame() / 3000) {
            // It is drawn nearer and thinner, so that no cave or mountain hides it.
            const Vec3 at = between(instant.view.camera.position, journey.paths[rider][frame], 0.12);
            const Colour colour = faded(colour_on(instant, rider, frame), opacity);
            line.push_back({at, 0.0045 * instant.glows.distance_to(at), colour});
            if (frame % 8 == 0 && glows)
                instant.glows.disc(at, 0.022 * instant.glows.distance_to(at), faded(colour, 0.3));
        }
        instant.glows.ribbon(line, 1);
    }
}

}  // namespace sledsong::coaster
