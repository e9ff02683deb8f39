#include "media/canvas.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "coaster/glows.hpp"
#include "coaster/shapes.hpp"
#include "media/smoothing.hpp"

namespace sledsong::media {
namespace {

using coaster::Material;

constexpr Colour pure_red = rgb(0xff0000);
constexpr Colour deep_blue = rgb(0x000028);

/// It faces along z.
void add_square(coaster::Mesh& mesh, Vec3 centre, double half, const coaster::Surface& surface) {
    coaster::add_box(mesh, {centre, {0, 0, -1}}, {half, half, 1e-3}, surface);
}

/// Looking down -z with the sun behind, and a right angle across the shorter side: at a depth of 10, a metre is 2 px.
struct Stage : coaster::World {
    Stage() {
        view.light = {
            .to_sun = {0, 0, 1}, .skylight = rgb(0), .zenith = deep_blue, .sky = deep_blue, .horizon = deep_blue};
    }

    double duration_seconds() const override { return 1; }
    const std::vector<coaster::Chunk>& chunks() const override { return pieces; }
    scene::Viewpoint viewpoint_at(double) const override { return {}; }
    theme::SharedTheme theme_at(double) const override { return {}; }
    theme::Palette palette_at(double) const override { return {}; }
    double revealed_at(double) const override { return 0; }
    void view_at(double, const coaster::Framing&, coaster::View& out) const override { out = view; }
    void overview(const coaster::Framing&, coaster::View& out) const override { out = view; }

    std::vector<std::uint32_t> picture(scene::Size size = {80, 40}, Quality quality = Quality::fine) {
        std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width_px) * size.height_px);
        Result<Canvas> canvas = Canvas::of(*this, size, quality);
        view.framing = canvas->framing();
        EXPECT_FALSE(canvas->draw(view, pixels));
        for (std::uint32_t& pixel : pixels) pixel &= 0xffffff;
        return pixels;
    }

    std::uint32_t middle() { return picture()[20 * 80 + 40]; }

    std::vector<coaster::Chunk> pieces;
    coaster::View view{.camera = {{}, {0, 0, -1}, {0, 1, 0}, std::numbers::pi / 2, 0.1, 100}};
};

TEST(Canvas, PutsUpAtTheTopAndTheFieldOfViewAcrossTheShorterSide) {
    Stage stage;
    add_square(stage.view.solid, {5, 5, -10}, 1, {pure_red});
    for (const scene::Size size : {scene::Size{80, 40}, scene::Size{40, 80}}) {
        for (const Quality quality : {Quality::draft, Quality::usual, Quality::fine})
            EXPECT_GT(stage.picture(size, quality)[(size.height_px / 2 - 10) * size.width_px + size.width_px / 2 + 10],
                      0xf00000U);
        EXPECT_EQ(std::ranges::count(stage.picture(size), 0xff0000), 16);
        EXPECT_EQ(std::ranges::count(stage.picture(size), 40), 80 * 40 - 16);
    }
}

TEST(Canvas, DrawsTheSameFarFromTheOrigin) {
    Stage stage;
    add_square(stage.view.solid, {1.25, 0, -10}, 1, {pure_red});
    EXPECT_NEAR(stage.middle() >> 16, 128, 2);
    const std::vector<std::uint32_t> near_origin = stage.picture();
    stage.view.camera.position.x += 1e9;
    stage.view.solid.origin.x += 1e9;
    EXPECT_EQ(stage.picture(), near_origin);
}

TEST(Canvas, LayersTheSkyHazeAndGlow) {
    Stage stage;
    add_square(stage.view.sky, {0, 0, -2}, 1, {rgb(0x00c800)});
    stage.pieces = {{.build = [](coaster::Mesh& mesh) { add_square(mesh, {0, 0, -75}, 5, {rgb(0xc80028)}); }}};
    EXPECT_EQ(stage.middle(), 0x00c800);
    stage.view.chunks = {0};
    stage.view.light.haze_m = 63 / std::numbers::ln2;
    EXPECT_NEAR(stage.middle() >> 16, 100, 2);
    coaster::Glows(stage.view.glow, {{}, {0, 0, -1}}).disc({0, 0, -10}, 8, {0, 255, 0, 64});
    EXPECT_NEAR(stage.middle() >> 8 & 255, 61, 3);
    add_square(stage.view.solid, {0, 0, -5}, 2, {pure_red});
    EXPECT_EQ(stage.middle(), 0xff0000);
}

TEST(Canvas, CastsShadowsFromWhatIsOutOfSight) {
    Stage stage;
    add_square(stage.view.solid, {0, 0, -10}, 8, {pure_red});
    stage.pieces = {{.build = [](coaster::Mesh& mesh) { add_square(mesh, {0, 0, 5}, 2, {pure_red}); }}};
    stage.view.casters = {0};
    stage.view.light.shadow_m = 20;
    const std::vector<std::uint32_t> pixels = stage.picture();
    EXPECT_EQ(pixels[20 * 80 + 40], 0);
    EXPECT_EQ(pixels[20 * 80 + 50], 0xff0000);
}

TEST(Canvas, LightsAChimeAndTakesAwayAGateOnTheirTime) {
    for (const Material material : {Material::chime, Material::gate}) {
        Stage stage;
        stage.view.light.finish_of(Material::chime).snow = rgb(0xffffff);
        add_square(stage.view.solid, {0, 0, -10}, 2, {pure_red, material, 3});
        stage.view.seconds = 2.975;
        EXPECT_EQ(stage.middle(), material == Material::gate ? 0xff0000 : 0xffffff);
        stage.view.seconds = 3;
        EXPECT_EQ(stage.middle(), material == Material::gate ? 40 : 0xff0000);
    }
}

TEST(Smoothing, BringsASlantingEdgeNearerToItsTrueCover) {
    constexpr int side = 48;
    const auto cover = [](int x, int y) { return std::clamp(y + 1 - (10 + (x + 0.5) / 6), 0.0, 1.0); };
    for (const bool upright : {false, true}) {
        std::vector<std::uint32_t> jagged(side * side);
        const auto true_level = [&](int i) { return upright ? cover(i / side, i % side) : cover(i % side, i / side); };
        for (int i = 0; i < side * side; ++i) jagged[i] = true_level(i) > 0.5 ? 0xffffff : 0;
        std::vector<std::uint32_t> smooth(jagged.size());
        smooth_edges(jagged, {side, side}, smooth);
        const auto error_in = [&](const std::vector<std::uint32_t>& pixels) {
            double error = 0;
            for (int i = 0; i < side * side; ++i) error += std::abs((pixels[i] & 255U) / 255.0 - true_level(i));
            return error;
        };
        EXPECT_LT(error_in(smooth), 0.4 * error_in(jagged));
    }
}

}  // namespace
}  // namespace sledsong::media
