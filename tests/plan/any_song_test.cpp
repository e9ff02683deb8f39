#include <gtest/gtest.h>

#include "plan/rides.hpp"
#include "settings/table.hpp"
#include "settings/values.hpp"

namespace sledsong::testing {
namespace {

/// Each number is at an end of its range half of the time, since that is where a planner breaks.
Settings random_settings(math::Random random) {
    Settings chosen;
    for (const settings::Setting& setting : settings::table()) {
        const double share = std::clamp(random.between(-0.5, 1.5), 0.0, 1.0);
        if (setting.kind == settings::Kind::number) {
            setting.member.put(chosen, std::lerp(setting.least, setting.most, share));
        } else if (setting.kind == settings::Kind::toggle) {
            setting.member.put(chosen, share > 0.5);
        } else if (setting.kind == settings::Kind::choice) {
            setting.member.put(chosen, std::string(setting.choices[random.next() % setting.choices.size()]));
        }
    }
    if (random.chance(0.5)) chosen.landings_per_second = 0;
    chosen.gravity_only = random.chance(0.2);
    chosen.set_pieces = random_set_pieces(random.branch(2));
    chosen.take = static_cast<int>(random.next() % 1000);
    chosen.beam = 1 + static_cast<int>(random.next() % 3);
    return chosen;
}

std::string flags_of(const Settings& chosen) {
    std::string flags;
    for (const settings::Setting& setting : settings::table()) {
        const std::string text = settings::text_of(setting.member.get(chosen));
        if (!text.empty()) flags += " --" + std::string(setting.flag) + "=" + text;
    }
    return flags;
}

/// Missed landings with at least 8 frames to the landing asked for on either side.
std::vector<int> missed_with_room(const Ridden& ridden) {
    std::vector<int> asked = met(ridden);
    std::vector<int> frames = missed(ridden);
    asked.insert(asked.end(), frames.begin(), frames.end());
    std::erase_if(frames, [&](int frame) {
        return std::ranges::any_of(asked, [&](int other) { return other != frame && std::abs(other - frame) < 8; });
    });
    return frames;
}

class AnySong : public ::testing::TestWithParam<int> {};

TEST_P(AnySong, IsRiddenWithAnySettings) {
    // Few set pieces are asked for in a short song.
    const Song song = random_song(GetParam(), GetParam() % 3 == 0 ? 45 : 10);
    const Settings chosen = random_settings(math::Random(GetParam()).branch(1));
    SCOPED_TRACE(flags_of(chosen));
    const Ridden ridden = ride_as_set(song, chosen);
    EXPECT_FALSE(ridden.track.choreography->cues.empty());
    EXPECT_EQ(missed_with_room(ridden), std::vector<int>{});
    EXPECT_LT(speed_at(ridden, ridden.track.duration_frames), 0.5);
    EXPECT_LE(top_speed(ridden), chosen.speed_limit_px_per_frame + 0.2);
    EXPECT_TRUE(may_boost_loops(chosen) || may_boost_pads(chosen) || lines_of(ridden, LineType::red).empty());
    for (const CueKind kind : set_piece_kinds) EXPECT_TRUE(chosen.set_pieces.has(kind) || met(ridden, kind).empty());
}

TEST(SlowRider, WithTheNarrowestBeamMissesNoLandingThatHasRoom) {
    const Settings chosen{.landings_per_second = 10,
                          .min_gap_seconds = 0.1,
                          .pitch_height_px = 0,
                          .excitement = 0,
                          .speed = Speed::slow,
                          .loops = Loops::off,
                          .on_notes = OnNotes::landings,
                          .big_jumps = 3.0673423821312533,
                          .steepness_degrees = 80,
                          .line_detail_px = 2,
                          .speed_limit_px_per_frame = 23.968524051772725,
                          .take = 760,
                          .beam = 1};
    EXPECT_EQ(missed_with_room(ride_as_set(random_song(142, 10), chosen)), std::vector<int>{});
}

INSTANTIATE_TEST_SUITE_P(Seed, AnySong, ::testing::Range(0, 60));

}  // namespace
}  // namespace sledsong::testing
