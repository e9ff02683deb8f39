#include "coaster/effects/effects.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

/// Flakes fill a cube that repeats for ever, and those of the one before the camera are drawn.
void add_flakes(Instant& instant, const Shown& shown, Vec3 rush, double presence) {
    constexpr double cube_m = 36;
    constexpr double dot_m = 0.018;
    const theme::Layer& layer = *shown.layer;
    const bool rains = layer.kind == theme::Kind::rain;
    const Vec3 drift = Vec3{layer.wind, -layer.fall, 0} * dot_m;
    const Vec3 middle = instant.glows.eye().at(0, 0, 0.45 * cube_m);
    const Colour colour = shown.line.alpha > 0 ? shown.line : shown.fill;
    const Vec3 smear = (rush - drift) * (rains ? 0.03 : 0.008);
    math::Random random(static_cast<std::uint64_t>(layer.gap));
    const int count = static_cast<int>(std::min(800.0, 1e7 / (layer.gap * layer.gap)) * presence);
    for (int flake = 0; flake < count; ++flake) {
        const auto wrapped = [&](double start, double home) {
            const double shares = random.share() + (start - home) / cube_m;
            return home + cube_m * (shares - std::floor(shares) - 0.5);
        };
        const Vec3 gone = drift * instant.seconds();
        const Vec3 at{wrapped(gone.x, middle.x), wrapped(gone.y, middle.y), wrapped(gone.z, middle.z)};
        const Colour faint =
            faded(colour, instant.glows.clear_of_eye(at, 4) * scene::ease(0.5, 0.35, length(at - middle) / cube_m));
        if (faint.alpha == 0) continue;
        const double radius_m = dot_m * (rains ? layer.width : layer.size) * (shown.line.alpha > 0 ? 0.5 : 0.8);
        instant.glows.disc(at, radius_m, faint, 1);
        instant.glows.streak({at, radius_m, faint}, {at + smear, 0.3 * radius_m, faded(faint, 0)}, 1);
    }
}

}  // namespace

void add_weather(Instant& instant, Vec3 rush) {
    const double open = 1 - instant.country.caves.dark_at(instant.frame);
    for (const Shown& shown : instant.hour.layers) {
        const theme::Kind kind = shown.layer->kind;
        if (instant.may_move() && (kind == theme::Kind::snow || kind == theme::Kind::rain))
            add_flakes(instant, shown, rush, shown.presence * open);
    }
}

}  // namespace sledsong::coaster
