#include <gtest/gtest.h>

#include "coaster/design/directed.hpp"
#include "coaster/meshes.hpp"
#include "coaster/worlds.hpp"
#include "support/files.hpp"

namespace sledsong::coaster {
namespace {

/// Level and straight, and ever faster, with a weak C at 2 s and a strong G at 6 s.
Design straight_design() {
    Design design{.braking_seconds = 8};
    for (int i = 0; i <= 8 * Design::samples_per_second; ++i) {
        const double seconds = static_cast<double>(i) / Design::samples_per_second;
        design.samples.push_back({{2 * seconds * seconds, 0, 0}, {1, 0, 0}, {0, 1, 0}, 4 * seconds});
    }
    design.gates = {{2, design.at(2), 60, 0}, {6, design.at(6), 67, 1}};
    return design;
}

TEST(SongWorld, StrikesEachGateWithItsNoseAndLightsTheLandInItsColour) {
    const Design design = straight_design();
    const auto world = song_world(design, scene::Viewpoint::first_person, {});
    for (const Gate& gate : design.gates) {
        const View view = view_of(*world, gate.seconds);
        EXPECT_NEAR(std::ranges::max(vertices_of(view.solid), {}, &Vec3::x).x, gate.at.position.x, 0.05);
        ASSERT_EQ(view.light.lamps.size(), 1U);
        EXPECT_EQ(view.light.lamps[0].colour.red > view.light.lamps[0].colour.blue, gate.pitch == 60);
        EXPECT_TRUE(view_of(*world, gate.seconds - 0.03).light.lamps.empty());
    }
}

TEST(BenchSongsCoaster, CullsOnlyWhatIsOutOfSight) {
    const auto world = song_world(straight_design(), scene::Viewpoint::trackside, {});
    const View view = view_of(*world, 5, {2});
    int culled = 0;
    for (std::uint32_t i = 0; i < world->chunks().size(); ++i) {
        const Chunk& chunk = world->chunks()[i];
        if (std::ranges::count(view.chunks, i) > 0 || !chunk.is_finest() ||
            length(chunk.centre - view.camera.position) > 110)
            continue;
        ++culled;
        for (const Vec3 vertex : vertices_of(chunk.mesh())) ASSERT_FALSE(in_picture(view.camera, 2, vertex)) << i;
    }
    EXPECT_GT(culled, 5);
}

TEST(BenchSongsCoaster, ShowsEveryGateOnItsNoteFromEveryCamera) {
    const Song song = *read_midi(testing::contents_of(testing::project_file("songs/mountain-king.mid")));
    const Design design = design_for(song, {.from_seconds = 25})->design;
    for (int viewpoint = 0; viewpoint < 4; ++viewpoint) {
        const auto world = song_world(design, static_cast<scene::Viewpoint>(viewpoint), {});
        Onlooker onlooker(*world);
        for (const Gate& gate : design.gates) {
            const View view = view_of(*world, std::round(gate.seconds * frames_per_second) / frames_per_second, {1});
            EXPECT_TRUE(onlooker.sees_any(
                view, onlooker.lit_between(view, Material::gate, gate.seconds - 0.001, gate.seconds + 0.001)))
                << "view " << viewpoint << " at " << gate.seconds;
            EXPECT_TRUE(in_picture(view.camera, 1, gate.at.position + gate.at.up, 0.9))
                << "view " << viewpoint << " at " << gate.seconds;
        }
    }
}

}  // namespace
}  // namespace sledsong::coaster
