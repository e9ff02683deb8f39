#include "media/canvas.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

namespace sledsong::media {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

/// It faces along z.
coaster::Mesh square(Vec3 centre, float half, Rgba colour, float z = 0) {
    coaster::Mesh mesh{.origin = centre,
                       .radius = 2 * half + std::abs(z),
                       .positions = {-half, -half, z, half, -half, z, half, half, z, -half, half, z},
                       .indices = {0, 1, 2, 0, 3, 2}};
    for (int corner = 0; corner < 4; ++corner) mesh.colours.insert(mesh.colours.end(), colour.begin(), colour.end());
    return mesh;
}

/// Looking down -z, with a right angle across the shorter side: at a depth of 10, a metre is 2 px.
struct Stage : coaster::World {
    std::vector<coaster::Mesh> pieces;
    coaster::Mesh stars;
    coaster::View view{.camera = {{}, {0, 0, -1}, {0, 1, 0}, std::numbers::pi / 2, 0.1, 100, 50}};

    double duration_seconds() const override { return 1; }
    std::array<std::uint8_t, 3> sky_colour() const override { return {0, 0, 40}; }
    const std::vector<coaster::Mesh>& chunks() const override { return pieces; }
    const coaster::Mesh& far_stars() const override { return stars; }
    void view_at(double, double, coaster::Glance, coaster::View& out) const override { out = view; }
    void overview(double, coaster::Glance, coaster::View& out) const override { out = view; }

    std::vector<std::uint32_t> picture(scene::Size size = {80, 40}) const {
        std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width_px) * size.height_px);
        Result<Canvas> canvas = Canvas::of_size(size);
        EXPECT_TRUE(canvas && !canvas->draw(*this, view, pixels));
        for (std::uint32_t& pixel : pixels) pixel &= 0xffffff;
        return pixels;
    }

    std::uint32_t middle() const { return picture()[20 * 80 + 40]; }
};

constexpr Rgba pure_red{255, 0, 0, 255};

TEST(Canvas, PutsUpAtTheTopAndTheFieldOfViewAcrossTheShorterSide) {
    Stage stage;
    stage.view.solid = square({5, 5, -10}, 1, pure_red);
    for (const scene::Size size : {scene::Size{80, 40}, scene::Size{40, 80}}) {
        const std::vector<std::uint32_t> pixels = stage.picture(size);
        EXPECT_EQ(pixels[(size.height_px / 2 - 10) * size.width_px + size.width_px / 2 + 10], 0xff0000);
        EXPECT_EQ(std::ranges::count(pixels, 0xff0000), 16);
        EXPECT_EQ(std::ranges::count(pixels, 40), 80 * 40 - 16);
    }
}

TEST(Canvas, SmoothsEdges) {
    Stage stage;
    stage.view.solid = square({1.25, 0, -10}, 1, pure_red);
    EXPECT_NEAR(stage.middle() >> 16, 128, 2);
}

TEST(Canvas, DrawsTheSameFarFromTheOrigin) {
    Stage stage;
    stage.view.solid = square({1.25, 0, -10}, 1, pure_red);
    const std::vector<std::uint32_t> near_origin = stage.picture();
    stage.view.camera.position.x += 1e9;
    stage.view.solid.origin.x += 1e9;
    EXPECT_EQ(stage.picture(), near_origin);
}

TEST(Canvas, LayersStarsChunksFogAndGlow) {
    Stage stage;
    stage.stars = square({}, 1, {0, 200, 0, 255}, -2);
    stage.pieces = {square({0, 0, -75}, 20, {200, 0, 40, 255})};
    EXPECT_EQ(stage.middle(), 0x00c800);
    stage.view.chunks = {0};
    EXPECT_EQ(stage.middle(), 0x640028);
    stage.view.glow = square({0, 0, -10}, 2, {0, 255, 0, 64});
    EXPECT_EQ(stage.middle(), 0x644028);
    stage.view.solid = square({0, 0, -5}, 2, pure_red);
    EXPECT_EQ(stage.middle(), 0xff0000);
}

}  // namespace
}  // namespace sledsong::media
