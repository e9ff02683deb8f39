#include "coaster/design/design.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numbers>

#include "coaster/design/clearance.hpp"
#include "coaster/design/directed.hpp"
#include "support/files.hpp"
#include "support/set_pieces.hpp"
#include "support/solo.hpp"
#include "support/songs.hpp"

namespace sledsong::coaster {
namespace {

constexpr double tick = 1.0 / Design::samples_per_second;

/// All is worked out from his positions, and not from what the designer meant.
struct Forces {
    double least_g = 1;
    double most_g = 1;
    double sideways_g = 0;
    double roll_degrees_per_second = 0;
    double energy_drift = 0;
    double speed_error = 0;
};

Forces forces_in(const Design& design) {
    Forces forces;
    const auto energy = [](const Sample& at) { return at.speed * at.speed + 2 * earth_gravity * at.position.y; };
    double undriven = 0;
    for (std::size_t i = 1; i + 1 < design.samples.size(); ++i) {
        const Sample& before = design.samples[i - 1];
        const Sample& now = design.samples[i];
        const Sample& after = design.samples[i + 1];
        const Vec3 felt =
            (after.position - now.position * 2 + before.position) * (1 / (tick * tick * earth_gravity)) + Vec3{0, 1, 0};
        const Vec3 right = cross(now.forward, now.up);
        forces.least_g = std::min(forces.least_g, dot(felt, now.up));
        forces.most_g = std::max(forces.most_g, dot(felt, now.up));
        forces.sideways_g = std::max(forces.sideways_g, std::abs(dot(felt, right)));
        const double roll = std::abs(dot(after.up, right)) / tick * 180 / std::numbers::pi;
        forces.roll_degrees_per_second = std::max(forces.roll_degrees_per_second, roll);
        const double speed = length(after.position - before.position) / (2 * tick);
        forces.speed_error = std::max(forces.speed_error, std::abs(speed - now.speed));
        if (now.is_driven) undriven = energy(now);
        forces.energy_drift =
            std::max(forces.energy_drift, std::abs(energy(now) - undriven) / (now.speed * now.speed + 1));
    }
    return forces;
}

double nearest_pass_m(const Design& design) {
    struct Place {
        Vec3 at;
        double along_m;
    };
    std::vector<Place> places;
    double along_m = 0;
    for (std::size_t i = 2; i < design.samples.size(); i += 2) {
        along_m += length(design.samples[i].position - design.samples[i - 2].position);
        places.push_back({design.samples[i].position, along_m});
    }
    std::ranges::sort(places, {}, [](const Place& place) { return place.at.x; });
    double nearest_m = 2 * clearance_m;
    for (std::size_t i = 0; i < places.size(); ++i) {
        for (std::size_t j = i + 1; j < places.size() && places[j].at.x - places[i].at.x < nearest_m; ++j) {
            if (std::abs(places[j].at.z - places[i].at.z) > nearest_m ||
                std::abs(places[j].along_m - places[i].along_m) < 20)
                continue;
            nearest_m = std::min(nearest_m, length(places[j].at - places[i].at));
        }
    }
    return nearest_m;
}

double speed_against_energy(const Design& design, const stage::Staging& staging) {
    double x = 0;
    double y = 0;
    double xx = 0;
    double yy = 0;
    double xy = 0;
    double count = 0;
    for (const stage::Hit& landing : staging.hits) {
        // An element has a speed of its own.
        const auto holds_it = [&](const Element& element) {
            return element.from_seconds < landing.frame / 40.0 && landing.frame / 40.0 < element.to_seconds + 1;
        };
        if (std::ranges::any_of(design.elements, holds_it)) continue;
        ++count;
        const double speed = design.at(landing.frame / 40.0).speed;
        x += speed;
        y += landing.energy;
        xx += speed * speed;
        yy += landing.energy * landing.energy;
        xy += speed * landing.energy;
    }
    return (count * xy - x * y) / std::sqrt((count * xx - x * x) * (count * yy - y * y));
}

/// How long before or after the nearest note he goes through the gate's plane.
double gate_error_seconds(const Design& design, const Gate& gate, const Song& song) {
    const Sample at = design.at(gate.seconds);
    EXPECT_LT(length(at.position - gate.at.position), 0.1);
    const double passing = gate.seconds + dot(gate.at.position - at.position, gate.at.forward) / at.speed -
                           design.choreography.music_start_seconds;
    const auto next = std::ranges::lower_bound(song.notes, passing - 0.005, {}, &Note::onset_seconds);
    return next == song.notes.end() ? 1 : std::abs(next->onset_seconds - passing);
}

void expect_a_sound_coaster(const Design& design, const Song& song) {
    const Forces forces = forces_in(design);
    EXPECT_GT(forces.least_g, 0);
    EXPECT_LT(forces.most_g, 4.2);
    EXPECT_LT(forces.sideways_g, 0.15);
    EXPECT_LT(forces.roll_degrees_per_second, 160);
    EXPECT_LT(forces.energy_drift, 0.001);
    EXPECT_LT(forces.speed_error, 0.02);
    EXPECT_GE(nearest_pass_m(design), clearance_m);
    EXPECT_EQ(design.samples.front().speed, 0);
    EXPECT_EQ(design.samples.back().speed, 0);
    EXPECT_GT(design.braking_seconds, song.notes.back().onset_seconds + design.choreography.music_start_seconds);
    for (const Gate& gate : design.gates) ASSERT_LT(gate_error_seconds(design, gate, song), 0.005);
}

TEST(SongCoaster, IsSoundForRandomSongsAndSettings) {
    for (int seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        const Song song = seed == 1 ? testing::single_note() : testing::random_song(seed, 50);
        const Settings settings{.excitement = (seed % 5) / 4.0, .speed = static_cast<Speed>(seed % 3), .take = seed};
        expect_a_sound_coaster(design_coaster(*testing::stage_solo(song, settings), settings), song);
    }
}

TEST(SongCoaster, IsLiftedThroughTheBuildAndDropsOnTheClimax) {
    const Design design =
        design_for(testing::band_song(50), {}, {.directions = {{30, std::nullopt, "climax"}}})->design;
    const double climax = *design.choreography.music.climax_frame / 40.0;
    EXPECT_NEAR(climax, 30 + design.choreography.music_start_seconds, 2.5);
    EXPECT_TRUE(design.at(climax - 2).is_driven);
    EXPECT_GT(design.at(climax - 1).position.y, design.at(climax - 8).position.y + 25);
    EXPECT_LT(design.at(climax).forward.y, -0.3);
    EXPECT_LT(design.at(climax + 3).position.y, design.at(climax).position.y - 30);
}

TEST(SongCoaster, RidesMusicThatComesBackAlike) {
    Song song;
    for (int note = 0; note < 256; ++note) testing::add_note(song, 0.25 * note, testing::tune_pitch(note % 64));
    const Settings settings{.set_pieces = testing::no_set_pieces()};
    stage::Staging staging = *testing::stage_solo(testing::with_beats(song), settings);
    staging.climax_frame = 0;
    const Design design = design_coaster(staging, settings);
    const auto bank_at = [&](double seconds) { return cross(design.at(seconds).forward, design.at(seconds).up).y; };
    double alike = 0;
    double size = 0;
    for (int step = 0; step < 56; ++step) {
        const double seconds = 20 + step / 4.0;
        alike += bank_at(seconds) * bank_at(seconds + 16);
        size += (bank_at(seconds) * bank_at(seconds) + bank_at(seconds + 16) * bank_at(seconds + 16)) / 2;
    }
    EXPECT_GT(size, 5);
    EXPECT_GT(alike / size, 0.9);
}

TEST(SongCoaster, HasAnElementForEveryFigureThatIsAskedFor) {
    const Song song = testing::even_notes(60, 0.4);
    for (const CueKind kind : set_piece_kinds) {
        SCOPED_TRACE(name_of(kind));
        const DirectedDesign directed =
            *design_for(song, {}, {.directions = {{6, std::nullopt, std::string(name_of(kind))}}});
        EXPECT_TRUE(directed.unmet_directions.empty());
        const auto element = std::ranges::find(directed.design.elements, 0, &Element::ask);
        if (element == directed.design.elements.end()) continue;
        EXPECT_NEAR(element->from_seconds, 6 + directed.design.choreography.music_start_seconds, 0.1);
        expect_a_sound_coaster(directed.design, song);
    }
}

TEST(SongCoaster, FollowsACueSheetAndReportsWhatItCannot) {
    const std::vector<DraftCue> cues{{1.1},
                                     {2.3, CueKind::takeoff},
                                     {3.3},
                                     {5.05, CueKind::landing, 0, 1, CueKind::loop},
                                     {6, CueKind::landing, 0, 1, CueKind::flip},
                                     {15}};
    const Design design = design_for(testing::even_notes(40, 0.4), {}, {.cues = cues})->design;
    ASSERT_EQ(design.gates.size(), cues.size());
    for (std::size_t i = 0; i < cues.size(); ++i)
        EXPECT_NEAR(design.gates[i].seconds - design.choreography.music_start_seconds, cues[i].seconds, 0.013);
    EXPECT_EQ(std::ranges::find(design.elements, 0, &Element::ask)->kind, ElementKind::loop);
    ASSERT_EQ(design.choreography.missed.size(), 1U);
    EXPECT_EQ(design.choreography.missed[0].kind, CueKind::flip);
}

TEST(SongCoaster, IsAnotherForAnotherTake) {
    const stage::Staging staging = *testing::stage_solo(testing::random_song(3, 30), {});
    const auto end_of = [&](int take) { return design_coaster(staging, {.take = take}).samples.back().position; };
    EXPECT_EQ(end_of(1), end_of(1));
    EXPECT_NE(end_of(1), end_of(2));
}

TEST(SongCoaster, FollowsTheBenchSongsWithEveryKindOfElement) {
    SKIP_WITHOUT_TEST_DATA();
    std::map<ElementKind, int> counts;
    for (const auto& file : std::filesystem::directory_iterator(testing::test_data() / "songs" / "bench")) {
        SCOPED_TRACE(file.path().filename());
        const Song song = *read_midi(testing::contents_of(file.path()));
        const stage::Staging staging = *testing::stage_solo(song, {});
        const Design design = design_coaster(staging, {});
        expect_a_sound_coaster(design, song);
        EXPECT_GE(design.gates.size(), staging.hits.size());
        EXPECT_GE(speed_against_energy(design, staging), 0.7);
        EXPECT_GE(design.elements.size(), 2U);
        for (const Element& element : design.elements) {
            ++counts[element.kind];
            double lowest_up = 1;
            for (int i = 0; i < 100; ++i) {
                lowest_up =
                    std::min(lowest_up, design.at(std::lerp(element.from_seconds, element.to_seconds, i / 100.0)).up.y);
            }
            EXPECT_EQ(lowest_up < -0.7, element.kind <= ElementKind::corkscrew) << element.from_seconds;
        }
    }
    for (const ElementKind kind :
         {ElementKind::loop, ElementKind::corkscrew, ElementKind::hairpin, ElementKind::lift, ElementKind::drop})
        EXPECT_GE(counts[kind], 5);
}

}  // namespace
}  // namespace sledsong::coaster
