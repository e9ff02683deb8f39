// How the world follows the music.
#include <gmock/gmock.h>

#include "scene/camera.hpp"
#include "scene/pictures.hpp"
#include "scene/punches.hpp"
#include "scene/scene.hpp"
#include "scene/seasons.hpp"
#include "sledsong/plan.hpp"
#include "support/songs.hpp"

namespace sledsong::scene {
namespace {

const Track& band_track() {
    static const Track track = plan_track(testing::band_song(8), {.beam = 2})->track;
    return track;
}

/// Its places and colours.
std::pair<std::vector<float>, std::vector<Colour>> marks_at(const Scene& scene, int frame) {
    DrawList list;
    scene.draw_moment(static_cast<double>(frame) / frames_per_second, list);
    std::vector<Colour> colours(list.shapes.size());
    std::ranges::transform(list.shapes, colours.begin(), &Shape::colour);
    return {list.coordinates, colours};
}

TEST(World, ShowsEachKindOfNoteOnItsFrameInEveryRichTheme) {
    constexpr int frame = 200;
    for (const char* name : {"mountain", "neon", "manuscript"}) {
        Track track = band_track();
        ShownMusic& music = track.choreography->music;
        music = {{{Role::chord, 0, 0, 0}}};
        const Look look{.theme = theme::named(name)};
        for (const Role role : {Role::tune, Role::bass, Role::chord, Role::drum, Role::voice}) {
            // The same note, far off, leaves alone whatever goes by the whole song.
            music.notes = {{Role::chord, 0, 0, 0}, {role, frame + 300, 4, 38}};
            const Scene without(track, {640, 360}, look);
            music.notes[1].frame = frame;
            const Scene with(track, {640, 360}, look);
            EXPECT_TRUE(marks_at(with, frame + 2) != marks_at(without, frame + 2)) << name << static_cast<int>(role);
            const bool waits = role == Role::tune || role == Role::voice || std::string_view(name) == "manuscript";
            EXPECT_TRUE(waits || marks_at(with, frame - 2) == marks_at(without, frame - 2))
                << name << static_cast<int>(role);
        }
    }
}

TEST(Seasons, FollowTheFormAndKeepAPaletteForTheClimax) {
    Track track{.duration_frames = 3000,
                .choreography = Choreography{.sections = {{0, "A"}, {400, "B"}, {800, "A"}, {1200, "C"}, {2000, "B"}}}};
    track.choreography->music.climax_frame = 2600;
    const World world(track);
    const Seasons seasons(world.playing(), theme::named("mountain"));
    const auto sky_at = [&](int frame) { return seasons.palette_at(frame).paints.front(); };
    EXPECT_NE(sky_at(200), sky_at(600));
    EXPECT_EQ(sky_at(200), sky_at(1000));
    EXPECT_EQ(sky_at(600), sky_at(2200));
    // A long section has more than one.
    EXPECT_THAT((std::array{sky_at(200), sky_at(600), sky_at(1400)}), ::testing::Each(::testing::Ne(sky_at(1800))));
    EXPECT_EQ(sky_at(2590), sky_at(2500));
    for (std::size_t i = 0; seasons.theme().uses[i] == theme::Use::section; ++i)
        EXPECT_NE(sky_at(2610), seasons.theme().palettes[i].paints.front());
}

TEST(Punches, JoltTheCameraTowardsHimOnTheClimax) {
    const World world(band_track());
    const int climax = *world.track.choreography->music.climax_frame;
    const View view{box_of({640, 360}), {10, 10}, 2};
    const auto punched_at = [&](int age) { return Punches(world).punched(view, {40, 0}, climax + age); };
    EXPECT_EQ(punched_at(-2).scale, 2);
    EXPECT_GT(punched_at(1).scale, 2.15);
    EXPECT_NEAR(length(punched_at(1).to_picture({40, 0}) - view.to_picture({40, 0})), 0, 1e-9);
    EXPECT_EQ(punched_at(50).scale, 2);
}

TEST(World, StandsStillWithReducedMotionOnceHeDoes) {
    Track track{
        .duration_frames = 200, .riders = {{.velocity = {}}}, .lines = {{.id = 1, .from = {-50, 5}, .to = {50, 5}}}};
    const auto sky_at = [&](bool reduced, int frame) {
        std::vector<float> places = marks_at(Scene(track, {640, 360}, {.reduced_motion = reduced}), frame).first;
        places.resize(3000);
        return places;
    };
    EXPECT_THAT(sky_at(true, 100), ::testing::Pointwise(::testing::FloatNear(1), sky_at(true, 120)));
    EXPECT_THAT(sky_at(false, 100), ::testing::Not(::testing::Pointwise(::testing::FloatNear(1), sky_at(false, 120))));
}

TEST(World, GivesWayToTheMakersBackgroundAndClothes) {
    const Scene scene(band_track(), {640, 360},
                      {.colours = {{&Palette::jacket, rgb(0x123456)}}, .background = no_colour});
    DrawList list;
    scene.draw_moment(1, list);
    EXPECT_EQ(list.background, no_colour);
    EXPECT_FALSE(testing::shapes_in(list, rgb(0x123456)).empty());
    for (const testing::Drawn& drawn : testing::shapes_of(list)) EXPECT_LT(drawn.box().size().x, 600);
}

}  // namespace
}  // namespace sledsong::scene
