#include <string>

#include "coaster/cameras.hpp"
#include "coaster/classic/classic_track.hpp"
#include "coaster/glows.hpp"
#include "coaster/shapes.hpp"

namespace sledsong::coaster {
namespace {

struct Star {
    Axes axes;
    Colour colour;
};

Star any_star(Vec3 centre, math::Random& random) {
    constexpr std::array<Colour, 4> colours{{{255, 249, 205}, {237, 232, 191}, {205, 201, 165}, {138, 136, 112}}};
    const Colour colour = colours[random.next() % colours.size()];
    const Vec3 forward = any_direction(random);
    return {axes_along(centre, forward, any_direction(random)), colour};
}

/// Two interlocked tetrahedra, whose tips are at the corners of a cube.
void add_star(Mesh& mesh, const Star& star, Vec3 shift, Material material) {
    for (const double s : {0.25, -0.25}) {
        const std::array tips{star.axes.along({s, s, s}), star.axes.along({s, -s, -s}), star.axes.along({-s, s, -s}),
                              star.axes.along({-s, -s, s})};
        const Vec3 centre = star.axes.origin + shift;
        for (std::size_t i = 0; i < 4; ++i) {
            add_face(mesh,
                     std::array{centre + tips[(i + 1) % 4], centre + tips[(i + 2) % 4], centre + tips[(i + 3) % 4]},
                     -tips[i], {star.colour, material});
        }
    }
}

/// They run through the notes' colours, and show where the track goes when it is edge on or far off.
void add_lit_rails(Glows& glows, std::span<const Axes> planks) {
    const theme::Palette& palette = theme::named("night")->palettes.front();
    for (const double side : {-1.04, 1.04}) {
        for (const double crisp : {0.0, 1.0}) {
            std::vector<Knot> knots;
            for (std::size_t i = 0; i < planks.size(); ++i) {
                const double pitch = 24.0 * static_cast<double>(i) / static_cast<double>(planks.size());
                const Colour colour = mix(palette.of_pitch(static_cast<int>(pitch)),
                                          palette.of_pitch(static_cast<int>(pitch) + 1), pitch - std::floor(pitch));
                const Vec3 at = planks[i].at(side, 0.12, 0);
                knots.push_back({at, (0.025 + 0.001 * glows.distance_to(at)) * (crisp > 0 ? 1 : 7),
                                 faded(colour, 0.5 + 0.5 * crisp)});
            }
            // A Möbius band's edge comes back on the other side.
            const Axes& first = planks.front();
            knots.push_back(knots.front());
            knots.back().at =
                first.at(dot(first.up, planks.back().up) > 0 ? side : -side, dot(first.up, planks.back().up) * 0.12, 0);
            glows.ribbon(knots, crisp);
        }
    }
}

Light starlight() {
    Light light{.to_sun = normalised({1, 2.4, 1.6}),
                .sunlight = rgb(0xfff2dc),
                .skylight = rgb(0x5a62a0),
                .zenith = rgb(0x060420),
                .sky = rgb(0x141048),
                .horizon = rgb(0x4a1f78),
                .glare = faded(rgb(0xff9a70), 0.8),
                .haze_m = 150};
    light.to_glare = light.to_sun;
    light.finish_of(Material::lamp) = {.glow = 0.7};
    return light;
}

class ClassicWorld final : public World {
public:
    explicit ClassicWorld(Classic classic) : track_(classic), planks_(track_.planks()) {
        constexpr int stars_per_field = 200;
        math::Random random(1);
        for (int i = 0; i < stars_per_field; ++i)
            near_stars_.push_back(
                any_star({random.between(-40, 40), random.between(-10, 10), random.between(-40, 40)}, random));
        for (int i = 0; i < stars_per_field; ++i) far_stars_.push_back(any_star(any_direction(random) * 100, random));

        const auto build = [this](Mesh& mesh) {
            for (const Axes& plank : planks_) {
                // Its edges are darker than its two faces, whichever way the light falls.
                const std::size_t first = mesh.vertices.size();
                add_box(mesh, plank, {1, 0.1, 0.2}, {{205, 170, 124}});
                for (Vertex& vertex : std::span(mesh.vertices).subspan(first))
                    vertex.shade = std::abs(dot(normal_of(vertex), plank.up)) > 0.5 ? 0 : 110;
            }
            for (const Star& star : near_stars_) add_star(mesh, star, {}, Material::lamp);
        };
        chunks_.push_back({.radius = 60, .build = build});
    }

    double duration_seconds() const override { return track_.lap_seconds(); }
    const std::vector<Chunk>& chunks() const override { return chunks_; }
    scene::Viewpoint viewpoint_at(double) const override { return scene::Viewpoint::first_person; }
    double revealed_at(double) const override { return 0; }
    theme::SharedTheme theme_at(double) const override { return theme::named("night"); }

    theme::Palette palette_at(double seconds) const override {
        theme::Palette palette = theme_at(seconds)->palettes.front();
        palette.background = rgb(0);
        return palette;
    }

    void view_at(double seconds, const Framing& framing, View& view) const override {
        constexpr Camera lens{.field_of_view = math::radians(45), .nearest = 0.1, .furthest = 250};
        show(placed(lens, glanced(track_.at_seconds(seconds).moved(0, 0.5, 0), framing.glance)), framing, view);
        // His headlamp.
        view.light.lamps = {{view.camera.position + view.camera.forward * 3, faded(rgb(0xffe2a8), 0.45), -9}};
    }

    void overview(const Framing& framing, View& view) const override {
        std::vector<Vec3> outline(planks_.size());
        std::ranges::transform(planks_, outline.begin(), &Axes::origin);
        show(camera_over(outline, {-0.25, -1.1, -1}, framing), framing, view);
        view.light.haze_m = 900;
    }

private:
    void show(const Camera& camera, const Framing& framing, View& view) const {
        start_view(view, framing, 0, camera);
        view.light = starlight();
        view.light.shadow_m = framing.draft ? 0 : 56;
        Glows glows(view.glow, axes_of(camera));
        for (const Star& star : near_stars_)
            glows.disc(star.axes.origin, 1.3 * glows.clear_of_eye(star.axes.origin, 6), faded(star.colour, 0.4));
        add_lit_rails(glows, planks_);
        for (const Star& star : far_stars_) add_star(view.sky, star, camera.position, Material::paint);
        list_chunks(chunks_, view);
    }

    ClassicTrack track_;
    std::vector<Axes> planks_;
    std::vector<Star> near_stars_;
    std::vector<Star> far_stars_;
    std::vector<Chunk> chunks_;
};

}  // namespace

Result<std::unique_ptr<World>> classic_world(Classic classic) {
    for (const auto& [name, turns] : {std::pair("p", classic.p), std::pair("q", classic.q)}) {
        if (turns < 1 || turns > most_classic_turns) {
            return Error{std::string(name) + " must be from 1 to " + std::to_string(most_classic_turns) + ", not " +
                         std::to_string(turns)};
        }
    }
    return std::unique_ptr<World>(std::make_unique<ClassicWorld>(classic));
}

}  // namespace sledsong::coaster
