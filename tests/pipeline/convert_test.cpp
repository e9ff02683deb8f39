#include "sledsong/convert.hpp"

#include <gmock/gmock.h>

#include "pipeline/bundle.hpp"
#include "sledsong/plan.hpp"
#include "sledsong/verify.hpp"
#include "support/hop.hpp"
#include "support/songs.hpp"

namespace sledsong {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

Track through(const Track& track, TrackFormat format) {
    const Result<Track> back = read_track(convert_track(track, format)->bytes);
    EXPECT_TRUE(back) << back.error().message;
    return *back;
}

std::vector<std::uint32_t> hashes_of(const Track& track) { return verify_track(track).riders.at(0).hashes; }

constexpr std::string_view desktop_file =
    R"({"version":"6.1","startPosition":{"x":0.1,"y":2},"zeroStart":true,"startZoom":2.5,"bgR":9,
    "xGravity":0.1,"yGravity":0.9,"gravityWellSize":12,"trkMeta":["NEW=1"],
    "triggers":[{"ID":1,"zoom":true,"target":4,"frames":20}],
    "gameTriggers":[{"start":1,"end":9,"triggerType":1,"zoomTarget":-999,"backgroundred":1,"backgroundgreen":2,"backgroundblue":3,"lineRed":-999,"lineGreen":-999,"lineBlue":-999}],
    "lines":[{"id":1,"type":1,"x1":40,"y1":20,"x2":-9,"y2":9,"flipped":1,"extended":3,"multiplier":3},{"id":-1,"type":2,"x1":0,"y1":0,"x2":1,"y2":1,"width":0.3}]})";

TEST(Convert, ADesktopTrackLosesNothingInEitherFormat) {
    Track track = *read_track(desktop_file);
    track.duration_frames = 80;
    track.song = SongLink{std::string(140, 'a') + ".ogg", -1.5};
    EXPECT_THAT(convert_track(track, TrackFormat::trk)->losses,
                ::testing::ElementsAre(HasSubstr("Line Rider Advanced refuses a .trk file with the feature REMOUNT")));
    EXPECT_EQ(write_track(through(through(track, TrackFormat::trk), TrackFormat::json)), write_track(track));
    EXPECT_THAT(convert_track(track, TrackFormat::json)->losses,
                Contains(HasSubstr("linerider.com will ride it differently")));
}

TEST(Convert, KeepsWhatItDoesNotUnderstandInJsonAndNamesItForTrk) {
    const Track track = *read_track(R"({"version":"6.2","my \"own\"":{"a":[1.5,null,"b"]},
        "riders":[{"startPosition":{"x":0,"y":0},"startVelocity":{"x":1,"y":0},"hat":1}],
        "layers":[{"id":0,"name":"A","editable":false,"folderId":1},{"id":1,"type":1,"size":1}],
        "lines":[{"id":1,"type":1,"x1":0,"y1":9,"x2":40,"y2":9,"multiplier":0.5,"tag":"x"}]})");
    EXPECT_THAT(
        convert_track(track, TrackFormat::json)->bytes,
        AllOf(HasSubstr(R"("my \"own\"":{"a":[1.5,null,"b"]})"), HasSubstr(R"("hat":1)"), HasSubstr(R"("tag":"x")"),
              HasSubstr(R"("editable":false,"folderId":1)"), HasSubstr(R"("size":1,"type":1)")));
    const std::vector<std::string> losses = convert_track(track, TrackFormat::trk)->losses;
    EXPECT_THAT(losses.at(0),
                AllOf(HasSubstr("start velocity"), HasSubstr("multipliers"), HasSubstr("layers"), HasSubstr("own")));
    EXPECT_THAT(losses.at(1), HasSubstr("differently from frame 1"));
}

TEST(Convert, KeepsTheDesktopsFieldsUnderRulesThatIgnoreThem) {
    Track track = *read_track(R"({"version":"6.2","xGravity":0.5,"yGravity":2,"gravityWellSize":12,"zeroStart":true,
        "riders":[{"startPosition":{"x":0,"y":0},"startVelocity":{"x":1,"y":0}}],"duration":9,"lines":[]})");
    const auto all_kept = AllOf(HasSubstr(R"("xGravity":0.5)"), HasSubstr(R"("yGravity":2)"),
                                HasSubstr(R"("gravityWellSize":12)"), HasSubstr(R"("zeroStart":true)"));
    EXPECT_THAT(convert_track(track, TrackFormat::json)->bytes, all_kept);
    EXPECT_THAT(convert_track(track, TrackFormat::trk)->losses.at(0), HasSubstr("xGravity"));
    ASSERT_FALSE(set_physics(track, "desktop"));
    EXPECT_EQ(track.rules.gravity, (Vec2{0.5, 2}));
    EXPECT_THAT(track.kept, Not(HasSubstr("Gravity")));
    ASSERT_FALSE(set_physics(track, "web"));
    EXPECT_EQ(track.rules, Rules{});
    EXPECT_THAT(write_track(track), all_kept);
}

TEST(Convert, ComparesEveryRider) {
    Track track = testing::hop_track();
    track.riders.push_back({.position = {0.1, 0.3}});
    ASSERT_FALSE(set_physics(track, "desktop"));
    EXPECT_THAT(convert_track(track, TrackFormat::json)->losses, Contains(HasSubstr("starting with rider 2")));
}

TEST(Convert, GivesTheCommunityEditionABackgroundUnlessTheTrackHasItsOwn) {
    EXPECT_THAT(write_track(testing::hop_track()), HasSubstr(R"("bgR":244,"bgG":245,"bgB":249)"));
    EXPECT_THAT(write_track(*read_track(desktop_file)), AllOf(HasSubstr(R"("bgR":9)"), Not(HasSubstr("244"))));
}

TEST(PlannedTracks, HaveOurCameraOnEveryRiderAsTheirScript) {
    const auto script_for = [](int riders) {
        return plan_track(testing::random_song(1, 6), {.riders = riders, .beam = 1})->track.script;
    };
    EXPECT_THAT(script_for(1), AllOf(HasSubstr("createZoomer([[0, 1."), Not(HasSubstr("getCamFocus"))));
    EXPECT_THAT(script_for(3), HasSubstr("getCamFocus = createFocuser([[0, [1, 1, 1]]], 0);"));
}

TEST(PlannedTracks, AreTheSameWhateverTheOrderOfTheNotes) {
    const Song song = testing::even_notes(8, 0.5);
    Song shuffled = song;
    std::ranges::reverse(shuffled.notes);
    EXPECT_EQ(plan_track(shuffled, {.beam = 1})->bytes, plan_track(song, {.beam = 1})->bytes);
    EXPECT_EQ(*draft_cues(shuffled, {}), *draft_cues(song, {}));
    shuffled.notes[3].onset_seconds = std::numeric_limits<double>::quiet_NaN();
    EXPECT_THAT(plan_track(shuffled, {}).error().message, HasSubstr("not a finite number"));
}

TEST(Convert, ATrkStatesLineriderComsRulesOnlyWhereTheyMatter) {
    Track track = testing::hop_track();
    EXPECT_EQ(through(track, TrackFormat::trk).rules.program, Program::desktop);
    track.riders[0].position = {0.1, 0.3};
    EXPECT_EQ(hashes_of(through(track, TrackFormat::trk)), hashes_of(track));
}

TEST(Convert, ATrkThatIsCutShortOrUnknownIsRefused) {
    const std::string bytes = convert_track(*read_track(desktop_file), TrackFormat::trk)->bytes;
    for (std::size_t size = 4; size < bytes.size(); ++size) {
        EXPECT_EQ(static_cast<bool>(read_track(bytes.substr(0, size))), size == bytes.find("META")) << size;
    }
    EXPECT_THAT(read_track(std::string(bytes).replace(bytes.find("ZEROSTART"), 4, "MOON")).error().message,
                HasSubstr("MOONSTART"));
}

TEST(Convert, EveryDialectOpensAndRidesTheSameAfterARoundTrip) {
    SKIP_WITHOUT_TEST_DATA();
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(testing::test_data() / "tracks/dialects")) {
        const Result<Track> track = read_track(testing::contents_of(file));
        ASSERT_TRUE(track) << file << track.error().message;
        const Track json = through(*track, TrackFormat::json);
        EXPECT_EQ(json.lines, track->lines) << file;
        EXPECT_EQ(hashes_of(json), hashes_of(*track)) << file;
        EXPECT_EQ(hashes_of(through(through(*track, TrackFormat::trk), TrackFormat::json)), hashes_of(*track)) << file;
        ++count;
    }
    EXPECT_GE(count, 14);
}

TEST(PlannedTracks, RideToTheSameBitsInEveryProgram) {
    for (const int riders : {1, 2}) {
        Track track = plan_track(testing::random_song(riders, 20),
                                 {.excitement = 1, .red_pads = riders == 1, .riders = riders, .beam = 2})
                          ->track;
        const std::vector<std::uint32_t> web = hashes_of(track);
        for (const char* physics : {"desktop", "lra"}) {
            ASSERT_FALSE(set_physics(track, physics));
            EXPECT_EQ(hashes_of(track), web) << physics;
        }
    }
}

TEST(Bundle, HasAZoomScriptAndATrkThatNamesItsSong) {
    const Track track = plan_track(testing::random_song(1, 8), {.beam = 2})->track;
    const pipeline::Bundle bundle = *pipeline::bundle_of(track, "a", ".ogg");
    EXPECT_THAT(read_track(bundle.json)->script, HasSubstr("getAutoZoom = createZoomer([[0, 1."));
    EXPECT_EQ(read_track(bundle.trk)->song, (SongLink{"a.ogg", 0}));
    EXPECT_EQ(hashes_of(*read_track(bundle.trk)), hashes_of(track));
    EXPECT_THAT(bundle.note, HasSubstr("Settings, Advanced"));
    EXPECT_THAT(bundle.trk, Not(HasSubstr("REMOUNT")));
    EXPECT_EQ(pipeline::bundle_name("a:b\r\n" + std::string(96, 'c') + "é"), "a_b" + std::string(96, 'c'));
}

}  // namespace
}  // namespace sledsong
