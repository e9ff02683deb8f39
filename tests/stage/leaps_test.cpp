#include <gtest/gtest.h>

#include "stage/stagings.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

TEST(Leaps, PassOverAFewQuickNotesAtEachCrest) {
    constexpr int notes = 240;
    const Staging staging = staging_for(even_notes(notes, 0.175), {.set_pieces = only({CueKind::swoops})});
    const std::vector<int> gaps = gaps_of(staging);
    EXPECT_GE(std::ranges::count_if(gaps, [](int frames) { return frames >= 21; }), 4);
    EXPECT_LE(std::ranges::max(gaps), 46);
    EXPECT_GE(staging.hits.size(), 0.8 * notes);
}

TEST(Leaps, PassOverNoSlowNoteAndNoneWhereThereIsNoCrest) {
    EXPECT_EQ(staging_for(even_notes(60, 0.6), {.set_pieces = only({CueKind::swoops})}).hits.size(), 60);
    EXPECT_EQ(staging_for(even_notes(240, 0.175), {.set_pieces = no_set_pieces()}).hits.size(), 240);
}

}  // namespace
}  // namespace sledsong::testing
