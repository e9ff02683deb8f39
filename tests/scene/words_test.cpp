#include <gmock/gmock.h>

#include "scene/camera.hpp"
#include "scene/pictures.hpp"
#include "scene/scene.hpp"
#include "scene/words/wrapping.hpp"
#include "sledsong/plan.hpp"
#include "support/songs.hpp"

namespace sledsong::scene {
namespace {

constexpr Colour own_jacket = rgb(0x123456);

Track sung_track(const Settings& settings) {
    Song song = testing::band_song(10);
    song.title = "A rather long title for so short a song";
    song.lyrics = {{{{1, "Twin"}, {1.5, "kle "}, {2, "star"}}, 3}, {{{4, "How I wonder what you are, up above"}}, 8}};
    return plan_track(song, settings)->track;
}

DrawList sung_at(const Scene& scene, double seconds) {
    DrawList list;
    scene.draw_moment(seconds + scene.track().choreography->music_start_seconds, list);
    return list;
}

/// With a bar after what is lit.
std::vector<std::string> lit_words_in(const DrawList& list) {
    std::vector<std::string> words = testing::texts_of(list);
    for (std::size_t i = 0; i < words.size(); ++i) words[i].insert(list.labels[i].lit_bytes, "|");
    return words;
}

Box room_of(const Label& label) {
    const double half = std::min<double>(likely_width_of(label.text) * label.size_px, label.most_width_px) / 2;
    return {{label.x - half, label.baseline_y - 0.8 * label.size_px},
            {label.x + half, label.baseline_y + 0.2 * label.size_px}};
}

TEST(Lyrics, LightUpAsTheyAreSungInCaptionsOrAlongTheTrack) {
    using ::testing::ElementsAre;
    Scene scene(sung_track({.beam = 2}), {640, 360}, {.title = false, .words = WordPlace::captions});
    EXPECT_THAT(lit_words_in(sung_at(scene, 0.9)), ElementsAre("|Twinkle star"));
    EXPECT_THAT(lit_words_in(sung_at(scene, 1)), ElementsAre("Twin|kle star"));
    EXPECT_THAT(lit_words_in(sung_at(scene, 2)), ElementsAre("Twinkle star|"));
    // A line with one time is lit word by word.
    EXPECT_THAT(lit_words_in(sung_at(scene, 4.8)), ElementsAre("How I wonder |what you are, up above"));
    scene.restyle({640, 360}, {.title = false, .words = WordPlace::track});
    EXPECT_THAT(lit_words_in(sung_at(scene, 1.5)), ::testing::IsSupersetOf({"Twinkle|", "|star"}));
    // They go there by themselves where he never turns back.
    Settings plain{.beam = 2};
    for (const CueKind kind : set_piece_kinds) plain.set_pieces.set(kind, false);
    const Scene onwards(sung_track(plain), {640, 360}, {.title = false});
    EXPECT_THAT(lit_words_in(sung_at(onwards, 1.5)), ::testing::IsSupersetOf({"Twinkle|", "|star"}));
    scene.restyle({640, 360}, {.title = false, .words = WordPlace::none});
    EXPECT_THAT(lit_words_in(sung_at(scene, 1.5)), ::testing::IsEmpty());
}

TEST(Words, KeepClearOfHimAndAllKeepClearOfAPhonesButtons) {
    constexpr Size phone{540, 960};
    const Box free_px = clear_of_buttons(phone);
    Scene scene(sung_track({.excitement = 1, .beam = 2, .layout = Layout::tall, .ending = Ending::rest}), phone, {});
    for (const TitlePlace place : {TitlePlace::top, TitlePlace::bottom}) {
        scene.restyle(phone,
                      testing::on_paper(
                          {.title_place = place, .title_span = {0, 1e9}, .colours = {{&Palette::jacket, own_jacket}}}));
        for (int tenth = -17; tenth < 110; ++tenth) {
            const DrawList list = sung_at(scene, tenth / 10.0);
            const Box him = testing::shapes_in(list, own_jacket).at(0).box().grown(10);
            std::vector<Box> boxes{him};
            for (const Label& label : list.labels) {
                const Box words = room_of(label);
                ASSERT_TRUE(std::ranges::none_of(boxes, [&](const Box& other) { return other.overlaps(words); }))
                    << label.text << tenth;
                boxes.push_back(words);
            }
            for (const Box& box : boxes)
                ASSERT_TRUE(free_px.overlaps({box.low, box.low}) && free_px.overlaps({box.high, box.high})) << tenth;
        }
    }
}

TEST(Title, IsShownOnceWhenItIsAskedForWithOrWithoutItsCredit) {
    Track track = sung_track({.scenery = true, .beam = 2});
    track.label = "Mine";
    const auto first_texts = [&](Look look, double seconds) {
        look.words = WordPlace::none;
        DrawList list;
        Scene(track, {640, 360}, look).draw_moment(seconds, list);
        // The scenery's own title is in this colour.
        EXPECT_THAT(testing::shapes_in(list, rgb(0x3d4663)), ::testing::IsEmpty());
        return testing::texts_of(list);
    };
    using ::testing::ElementsAre;
    EXPECT_THAT(first_texts(testing::on_paper(), 0), ElementsAre("Mine", "Sledsong"));
    EXPECT_THAT(first_texts({.credit = false, .title_span = {5, 7}}, 6), ElementsAre("Mine"));
    EXPECT_THAT(first_texts({.title_span = {5, 7}}, 4), ::testing::IsEmpty());
}

TEST(Wrapping, NeverPartsAnEmojiOrAnAccent) {
    const std::string family = "👨\u200D👩\u200D👧";
    EXPECT_THAT(wrapped(family + family + "e\u0301", 2), ::testing::ElementsAre(family, family, "e\u0301"));
}

}  // namespace
}  // namespace sledsong::scene
