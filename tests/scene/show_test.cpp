#include <gmock/gmock.h>

#include "scene/pictures.hpp"
#include "scene/scene.hpp"
#include "scene/view.hpp"
#include "sledsong/plan.hpp"
#include "support/songs.hpp"
#include "theme/palette.hpp"

namespace sledsong::scene {
namespace {

constexpr Size show_size{640, 360};

Scene show_of(const Settings& settings, std::string_view script = "") {
    Song song = testing::even_notes(20, 0.5);
    const std::uint32_t flute = testing::add_part(song, "Flute");
    for (int note = 0; note < 8; ++note) testing::add_note(song, 6 + 0.5 * note, 84, 80, flute);
    return {plan_track(song, settings, {.directions = *read_directions(script)}, {})->track, show_size,
            testing::on_paper({.title = false, .fade = false})};
}

DrawList at_song_time(const Scene& scene, double seconds) {
    DrawList list;
    scene.draw_moment(seconds + scene.track().choreography->music_start_seconds, list);
    return list;
}

/// That of his hat, scarf and mittens.
Box wool_box_in(const DrawList& list) {
    Box box;
    for (const testing::Drawn& drawn : testing::shapes_in(list, testing::paper().of_rider(0))) {
        if (drawn.shape.paint == Paint::fill && drawn.verbs.size() == 4) box.include(drawn.box());
    }
    return box;
}

TEST(DirectedPicture, HasItsThemeZoomAndWordsOnlyInTheirSpans) {
    const Scene scene = show_of({.beam = 2}, "2-4 theme=night\n5-8 zoom=2\n3-4 text \"<b>Go</b>\"");
    EXPECT_EQ(at_song_time(scene, 1.9).background, testing::paper().background);
    EXPECT_EQ(at_song_time(scene, 3).background, testing::night().background);
    EXPECT_EQ(at_song_time(scene, 4.6).background, testing::paper().background);
    EXPECT_THAT(testing::texts_of(at_song_time(scene, 3.5)), ::testing::ElementsAre("<b>Go</b>"));
    EXPECT_THAT(testing::texts_of(at_song_time(scene, 4.1)), ::testing::IsEmpty());
    const Scene plain = show_of({.beam = 2});
    EXPECT_NEAR(wool_box_in(at_song_time(scene, 6.5)).size().x / wool_box_in(at_song_time(plain, 6.5)).size().x, 2,
                0.01);
}

TEST(DirectedPicture, WrapsLongWords) {
    const std::string text = "Here it comes, the great big loop that we have all been waiting for";
    const std::vector<std::string> lines = testing::texts_of(at_song_time(show_of({.beam = 2}, "3 text " + text), 4));
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0] + " " + lines[1], text);
}

TEST(NameTag, ComesWhenItsRiderEnters) {
    const Scene scene = show_of({.beam = 2, .voices = "piano,flute"});
    EXPECT_THAT(testing::texts_of(at_song_time(scene, 1)), ::testing::ElementsAre("Piano"));
    EXPECT_THAT(testing::texts_of(at_song_time(scene, 4)), ::testing::IsEmpty());
    EXPECT_THAT(testing::texts_of(at_song_time(scene, 7)), ::testing::ElementsAre("Flute"));
}

TEST(Finale, RevealsEveryPadAndLetsHimFlyOutOfThePicture) {
    const auto pads_seen = [](const DrawList& list) {
        const auto is_seen = [](const testing::Drawn& pad) { return box_of(show_size).overlaps(pad.box()); };
        return std::ranges::count_if(testing::shapes_in(list, testing::paper().of_pitch(64)), is_seen);
    };
    EXPECT_GE(pads_seen(at_song_time(show_of({.beam = 2}), 60)), 2);
    EXPECT_EQ(pads_seen(at_song_time(show_of({.beam = 2, .ending = Ending::rest}), 60)), 0);
    EXPECT_FALSE(
        box_of(show_size).overlaps(wool_box_in(at_song_time(show_of({.beam = 2, .ending = Ending::fly_off}), 60))));
}

}  // namespace
}  // namespace sledsong::scene
