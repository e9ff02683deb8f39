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
        for (const auto& [line, frame] : ride.first_touch_frames) EXPECT_TRUE(touched.insert(line).second) << line;
        const auto landings = std::ranges::count_if(track.choreography->cues, [&](const Cue& cue) {
            return is_hit(cue.kind) && cue.rider == rider;
        });
        EXPECT_GE(landings, 0.5 * (song.notes.back().onset_seconds - song.notes.front().onset_seconds));
    }
    // Four lanes only just fit the picture.
    EXPECT_GE(share_in_one_shot(rides), settings.riders < 4 ? 0.95 : 0.85);
}

TEST(Ensemble, RidesOneWorldInOneShotWithoutSharingALine) {
    for (int riders = 2; riders <= 4; ++riders) {
        SCOPED_TRACE(riders);
        expect_an_ensemble(random_song(riders, 25), {.riders = riders, .beam = 3});
    }
}

TEST(Ensemble, CanShareASingleNote) { expect_an_ensemble(single_note(), {.riders = 3, .beam = 3}); }

TEST(Ensemble, RidesBothHandsOfAPianoPiece) {
    SKIP_WITHOUT_TEST_DATA();
    expect_an_ensemble(*read_midi(contents_of(test_data() / "songs/bench/elise.mid")), {.riders = 2, .beam = 3});
}

}  // namespace
}  // namespace sledsong::testing
