#include <set>

#include "plan/rides.hpp"
#include "support/files.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

/// The share of frames on which all fit a 16:9 picture at a zoom of 0.4, with a tenth to spare.
double share_in_one_shot(const std::vector<ride::Ride>& rides) {
    int together = 0;
    for (std::size_t frame = 0; frame < rides.front().frames.size(); ++frame) {
        Box all;
        for (const ride::Ride& ride : rides) all.include(ride.frames[frame].centre);
        together += all.size().x < 0.9 * 1600 && all.size().y < 0.9 * 900 ? 1 : 0;
    }
    return together / static_cast<double>(rides.front().frames.size());
}

void expect_an_ensemble(const Song& song, const Settings& settings) {
    const Track track = ride_as_set(song, settings).track;
    ASSERT_EQ(std::ssize(track.riders), settings.riders);
    EXPECT_EQ(track.riders.front(), RiderStart{});
    const std::vector<ride::Ride> rides = ride::ride_track(track);
    std::set<std::int32_t> touched;
    for (int rider = 0; rider < settings.riders; ++rider) {
        const ride::Ride& ride = rides[rider];
        EXPECT_EQ(ride.crash_frame, std::nullopt);
        for (const auto& [line, frame, speed] : ride.first_touches) EXPECT_TRUE(touched.insert(line).second) << line;
        EXPECT_TRUE(std::ranges::any_of(track.choreography->cues,
                                        [&](const Cue& cue) { return is_hit(cue.kind) && cue.rider == rider; }));
    }
    EXPECT_GE(share_in_one_shot(rides), 0.97);
}

TEST(Ensemble, RidesOneWorldInOneShotWithoutSharingALine) {
    for (int riders = 2; riders <= 4; ++riders) {
        SCOPED_TRACE(riders);
        expect_an_ensemble(random_song(riders, 25), {.riders = riders, .beam = 3});
    }
}

TEST(Ensemble, CanShareASingleNote) { expect_an_ensemble(single_note(), {.riders = 3, .beam = 3}); }

TEST(Ensemble, HasEachRiderPlayOnlyHisOwnNotesInHisOwnColour) {
    Song song = even_notes(40, 0.5);
    const std::uint32_t flute = add_part(song, "Flute");
    for (int note = 0; note < 16; ++note) add_note(song, 10.25 + 0.5 * note, 84, 80, flute);
    const Ridden ridden = ride_to(song, {.voices = "piano,flute"});
    const Track& track = ridden.track;
    EXPECT_EQ(track.choreography->voices, (std::vector<std::string>{"Piano", "Flute"}));
    std::vector<int> flute_frames;
    for (const Cue& cue : track.choreography->cues) {
        if (!is_hit(cue.kind)) continue;
        if (cue.rider == 1) flute_frames.push_back(cue.frame);
        const auto layer =
            std::ranges::find(track.layers, std::ranges::find(track.lines, cue.line, &Line::id)->layer, &Layer::id);
        EXPECT_TRUE(layer->name.ends_with(cue.rider == 0 ? "Rider 1" : "Rider 2")) << layer->name;
    }
    ASSERT_EQ(flute_frames.size(), 16U);
    EXPECT_EQ(flute_frames.front(), frame_at(ridden, 10.25));
    // Until then he coasts.
    const ride::Ride second = ride::ride_track(track).back();
    const auto waiting = std::span(second.frames).subspan(10, flute_frames.front() - 40);
    EXPECT_GT(std::ranges::count_if(waiting, &ride::Frame::touching), 0.85 * std::ssize(waiting));
}

TEST(Ensemble, RidesBothHandsOfAPianoPiece) {
    SKIP_WITHOUT_TEST_DATA();
    expect_an_ensemble(*read_midi(contents_of(test_data() / "songs/bench/elise.mid")), {.riders = 2, .beam = 3});
}

}  // namespace
}  // namespace sledsong::testing
