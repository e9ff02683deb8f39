#include <gtest/gtest.h>

#include "directions/checking.hpp"
#include "directions/words.hpp"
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
    if (chosen.ending == Ending::rest || chosen.ending == Ending::reveal) {
        EXPECT_LT(speed_at(ridden, ridden.track.duration_frames), 0.5);
        EXPECT_LE(top_speed(ridden), chosen.speed_limit_px_per_frame + 0.2);
    }
    EXPECT_TRUE(may_boost_loops(chosen) || may_boost_pads(chosen) || lines_of(ridden, LineType::red).empty());
    for (const CueKind kind : set_piece_kinds) {
        const bool needed = chosen.layout == Layout::tall && kind == CueKind::turnaround;
        EXPECT_TRUE(chosen.set_pieces.has(kind) || needed || met(ridden, kind).empty()) << name_of(kind);
    }
}

std::string random_value(const settings::Setting& setting, math::Random& random) {
    if (setting.kind == settings::Kind::toggle) return random.chance(0.5) ? "on" : "off";
    if (setting.kind == settings::Kind::text) return "piano";
    if (!setting.choices.empty()) return std::string(setting.choices[random.next() % setting.choices.size()]);
    return settings::text_of(random.chance(0.5) ? setting.least : std::min(setting.most, setting.least + 20));
}

std::vector<Direction> random_directions(math::Random random, double seconds) {
    std::vector<Direction> all;
    while (all.size() < 5) {
        // The words that name no figure or setting are few, and the most used.
        const std::span<const directions::Word> words = directions::words();
        const std::size_t choices = random.chance(0.4) ? 6 : words.size();
        const directions::Word& word = words[random.next() % choices];
        if (word.verb == directions::Verb::text || (word.value != nullptr && word.value->whole_ride)) continue;
        Direction& direction = all.emplace_back(Direction{random.between(0, seconds), {}, std::string(word.name)});
        if (word.verb != directions::Verb::land && random.chance(0.6))
            direction.to_seconds = direction.from_seconds + random.between(0.5, 9);
        if (word.needs_value()) direction.value = random_value(*word.value, random);
    }
    return all;
}

class AnyShow : public ::testing::TestWithParam<int> {};

TEST_P(AnyShow, IsRiddenByAnyEnsembleAndEachDirectionIsMetOrReported) {
    const math::Random random(GetParam());
    const Song song = random_song(1000 + GetParam(), 18);
    Settings chosen = GetParam() % 3 == 0 ? random_settings(random.branch(1)) : Settings{.beam = 2};
    chosen.riders = GetParam() % 2 == 0 ? 1 : 2 + GetParam() / 2 % 3;
    const Edits edits{.directions = random_directions(random.branch(2), 20)};
    std::string script = flags_of(chosen);
    for (const Direction& direction : edits.directions) script += "\n" + directions::place_of(direction);
    SCOPED_TRACE(script);
    const Ridden ridden = ride_as_set(song, chosen, edits);
    ASSERT_EQ(ridden.track.choreography->directions.size(), edits.directions.size());

    for (const Direction& direction : ridden.track.choreography->directions) {
        if (std::ranges::count(ridden.unmet_directions, direction, &UnmetDirection::direction) > 0) continue;
        const directions::Word& word = *directions::find_word(direction.word);
        const int frame = frame_at(ridden, direction.from_seconds);
        const auto is_there = [&](int hit) { return std::abs(hit - frame) <= 2; };
        EXPECT_TRUE(word.verb != directions::Verb::land || std::ranges::any_of(met(ridden), is_there)) << frame;
        EXPECT_TRUE(word.verb != directions::Verb::figure || !met(ridden, word.kind).empty()) << word.name;
    }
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

/// SLEDSONG_SEEDS widens the search.
int seed_count(int usual) {
    const char* asked = std::getenv("SLEDSONG_SEEDS");  // NOLINT(concurrency-mt-unsafe): before any thread.
    return asked != nullptr ? std::stoi(asked) : usual;
}

INSTANTIATE_TEST_SUITE_P(Seed, AnySong, ::testing::Range(0, seed_count(40)));
INSTANTIATE_TEST_SUITE_P(Seed, AnyShow, ::testing::Range(0, seed_count(24)));

}  // namespace
}  // namespace sledsong::testing
