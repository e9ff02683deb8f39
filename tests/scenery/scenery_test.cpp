#include <gmock/gmock.h>

#include "plan/rides.hpp"
#include "scenery/lettering.hpp"

namespace sledsong::testing {
namespace {

using ::testing::Contains;
using ::testing::EndsWith;
using ::testing::Field;
using ::testing::Not;

Track dressed_track(const char* title, Settings settings = {}) {
    Song song = random_song(3, 14);
    song.title = title;
    settings.scenery = true;
    return ride_to(song, settings).track;
}

bool is_scenery(const Line& line) { return line.type == LineType::scenery; }

double distance_to(const Line& line, Vec2 point) {
    const Vec2 span = line.to - line.from;
    return length(line.from + span * std::clamp(dot(point - line.from, span) / (dot(span, span) + 1e-12), 0.0, 1.0) -
                  point);
}

TEST(Scenery, HasEachLayerAndLeavesTheRideAlone) {
    Track track = dressed_track("Für Elise");
    for (const char* name : {"Title: Für Elise", "Ground", "Supports", "Trees", "Hills", "Finish", "Notes"}) {
        EXPECT_THAT(track.layers, Contains(Field(&Layer::name, EndsWith(name))));
    }
    std::erase_if(track.lines, is_scenery);
    EXPECT_TRUE(track.lines == ride_to(random_song(3, 14)).track.lines);
}

TEST(Scenery, KeepsOffEveryRiderAndPad) {
    const Track track = dressed_track("Two", {.excitement = 1, .riders = 2});
    const std::vector<ride::Ride> rides = ride::ride_track(track);
    std::vector<Vec2> bodies;
    std::vector<Vec2> pads;
    for (const ride::Ride& ride : rides)
        std::ranges::transform(ride.frames, std::back_inserter(bodies), &ride::Frame::centre);
    for (const Line& line : track.lines) {
        if (!is_scenery(line) && line.layer > 0) pads.push_back((line.from + line.to) * 0.5);
    }
    double nearest_body_px = 1e9;
    double nearest_pad_px = 1e9;
    for (const Line& line : track.lines) {
        // The beads are there for him to burst.
        if (!is_scenery(line) || line.layer == scene::first_ink_layer + static_cast<int>(scene::Ink::notes)) continue;
        for (const Vec2 body : bodies) {
            if (std::abs(body.x - line.from.x) < 200)
                nearest_body_px = std::min(nearest_body_px, distance_to(line, body));
        }
        for (const Vec2 pad : pads) nearest_pad_px = std::min(nearest_pad_px, distance_to(line, pad));
    }
    // A post ends just under the line that he rides.
    EXPECT_GT(nearest_body_px, 4);
    EXPECT_GT(nearest_pad_px, 2);
}

TEST(Scenery, BorrowsTheOutlinesThatItsFontLacksOrNamesThem) {
    Song song = even_notes(6, 0.5);
    song.title = "月光";
    song.lyrics = {{{{0.5, "la "}, {1, "la"}}, 2}};
    const auto layers_with = [&](const OutlineSource& outlines, const auto& warnings) {
        const PlannedTrack planned = *plan_track(song, {.scenery = true, .beam = 2}, {.outlines = outlines}, {});
        EXPECT_THAT(planned.warnings, warnings);
        return planned.track.layers;
    };
    const auto titled = Contains(Field(&Layer::name, EndsWith("月光")));
    const std::vector<Layer> alone = layers_with({}, Contains(::testing::HasSubstr("\"月光\"")));
    EXPECT_THAT(alone, Not(titled));
    EXPECT_THAT(alone, Contains(Field(&Layer::name, EndsWith("Words"))));
    const auto lend = [](std::string_view) { return Outlines{{{{0, 0}, {1, -1}, {2, 0}}}}; };
    EXPECT_THAT(layers_with(lend, ::testing::IsEmpty()), titled);
}

TEST(Lettering, StandsOnItsBaselineAndAddsAccents) {
    scenery::Letterer letterer;
    const Box box = scenery::box_round(letterer.row_of("HE"));
    EXPECT_EQ(box.low.y, -scenery::capital_height);
    EXPECT_EQ(box.high.y, 0);
    EXPECT_EQ(letterer.row_of("ü").size(), letterer.row_of("u").size() + 2);
}

}  // namespace
}  // namespace sledsong::testing
