#include <gtest/gtest.h>

#include "coaster/meshes.hpp"
#include "coaster/worlds.hpp"

namespace sledsong::coaster {
namespace {

/// Level and straight, and ever faster, with a weak C at 2 s and a strong G at 6 s.
Design straight_design() {
    Design design;
    for (int i = 0; i <= 8 * Design::samples_per_second; ++i) {
        const double seconds = static_cast<double>(i) / Design::samples_per_second;
        design.samples.push_back({{2 * seconds * seconds, 0, 0}, {1, 0, 0}, {0, 1, 0}, 4 * seconds});
    }
    design.gates = {{2, design.at(2), 60, 0}, {6, design.at(6), 67, 1}};
    return design;
}

TEST(SongWorld, SpacesItsPlanksEvenlyWhateverTheSpeed) {
    const auto world = song_world(straight_design());
    const auto is_decked = [&](double x) {
        return std::ranges::any_of(world->chunks(),
                                   [&](const Mesh& chunk) { return blocks(chunk, {x, 0.6, 0.71}, {x, -0.3, 0.71}); });
    };
    for (int metre = 0; metre < 128; metre += 7) {
        EXPECT_TRUE(is_decked(metre + 0.18)) << metre;
        EXPECT_FALSE(is_decked(metre + 0.2)) << metre;
    }
}

TEST(SongWorld, PassesThroughEachGateAsItsNoteSoundsAndThenGlowsInItsColour) {
    const Design design = straight_design();
    const auto world = song_world(design);
    View view;
    std::vector<double> clearances;
    for (const Gate& gate : design.gates) {
        world->view_at(gate.seconds, 1, {}, view);
        EXPECT_NEAR(view.camera.position.x, gate.at.position.x, 1e-9);
        const std::vector<Vec3> hoop = vertices_of(view.solid);
        ASSERT_FALSE(hoop.empty());
        clearances.push_back(1e9);
        for (const Vec3 vertex : hoop)
            clearances.back() = std::min(clearances.back(), length(vertex - view.camera.position));
        EXPECT_EQ(view.glow.colours[0] > view.glow.colours[2], gate.pitch == 60);
        world->view_at(gate.seconds + 1, 1, {}, view);
        EXPECT_TRUE(view.glow.indices.empty());
    }
    EXPECT_GT(clearances[0], 1.5);
    EXPECT_GT(clearances[1], clearances[0] + 0.5);
}

}  // namespace
}  // namespace sledsong::coaster
