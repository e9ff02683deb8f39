#include "ride/chains.hpp"

#include <gmock/gmock.h>

#include "support/strokes.hpp"

namespace sledsong::ride {
namespace {

using testing::add_boosted;
using ::testing::ElementsAre;

TEST(Boost, IsARedCopyThatFollowsItsLine) {
    Track track;
    add_boosted(track, {0, 0}, {20, 0}, 1);
    add_boosted(track, {20, 0}, {40, 0}, -2);
    track.lines.push_back({.type = LineType::red, .from = {20, 1}, .to = {40, 1}});
    track.lines.push_back({.type = LineType::red, .from = {40, 1}, .to = {20, 1}});
    track.lines.push_back({.from = {40, 1}, .to = {20, 1}});
    EXPECT_THAT(find_boost(track.lines), ElementsAre(false, true, false, true, true, false, false, false));
}

TEST(Stroke, RunsOnToAGapOrTheNextHit) {
    Track track;
    const Cue landing{.line = add_boosted(track, {0, 0}, {20, 0}, 1)};
    add_boosted(track, {20, 0}, {40, 0}, -1);
    const Cue bump{.kind = CueKind::bump, .line = add_boosted(track, {40, 0}, {60, -9}, 0)};
    add_boosted(track, {70, 0}, {90, 0}, 0);
    const std::vector<Stroke> strokes = strokes_of(std::vector{bump, {.kind = CueKind::takeoff}, landing}, track.lines);
    EXPECT_THAT(strokes[0].lines, ElementsAre(4));
    EXPECT_THAT(strokes[1].lines, ElementsAre());
    EXPECT_THAT(strokes[2].lines, ElementsAre(0, 2));
}

TEST(Stroke, TakesInAShortLeadInButNoRunUp) {
    const auto lines_after = [](double lead_px) {
        Track track;
        add_boosted(track, {-lead_px, 0}, {0, 0}, 0);
        const Cue cue{.line = add_boosted(track, {0, 0}, {20, 0}, 0)};
        return strokes_of({&cue, 1}, track.lines).front().lines;
    };
    EXPECT_THAT(lines_after(10), ElementsAre(0, 1));
    EXPECT_THAT(lines_after(100), ElementsAre(1));
}

}  // namespace
}  // namespace sledsong::ride
