#include <fmt/core.h>
#include <gmock/gmock.h>

#include "directions/checking.hpp"
#include "directions/words.hpp"
#include "support/files.hpp"

namespace sledsong::directions {
namespace {

/// Each direction on a line, as messages give it, or else the error.
std::string reading_of(std::string_view text) {
    const Result<std::vector<Direction>> all = read_directions(text);
    if (!all) return all.error().message;
    std::string lines;
    for (Direction direction : *all) {
        direction.line = 0;
        lines += place_of(direction) + "\n";
    }
    return lines;
}

TEST(Directions, AreReadIntoTheOrderOfTime) {
    EXPECT_EQ(
        reading_of("# A title\n1:00-1:03 text \"Here it comes\"\n0:45-1:05 wild theme=night\n0:12.4 land\n30 loop "
                   "size=2 # big\n"),
        "0:12.4 land\n0:30 loop size=2\n0:45-1:05 wild\n0:45-1:05 theme=night\n1:00-1:03 text \"Here it comes\"\n");
}

TEST(Directions, AreTheSameHoweverTheyAreTyped) {
    const std::string clean = reading_of("0:12.4-0:20 double-loop size=1.5\n0:30 text \"Go, go\"\n");
    ASSERT_THAT(clean, ::testing::StartsWith("0:12.4-0:20 double-loop"));
    for (const std::string_view typed : {
             "\uFEFF0:12,4–0:20\tDOUBLE-LOOP\tSize=1,5\r\n\r\n0:30\tText “Go, go”\r\n",
             "My song\n\n  12.4 - 20   double loop size = 1.5\r0:30 text 'Go, go'",
             "00:12.40 to 00:20 double_loop, size=1.5\n- 0:30 text Go, go\n",
         }) {
        EXPECT_EQ(reading_of(typed), clean) << typed;
    }
}

TEST(Directions, ThatMakeNoSenseAreRefusedWithTheirLine) {
    using ::testing::HasSubstr;
    EXPECT_EQ(reading_of("0:10 calm\n\n0:30 lopo"), R"(line 3: there is no word "lopo"; the nearest is "loop")");
    EXPECT_THAT(reading_of("0:10 calm\nloop 0:30"), HasSubstr("line 2: it must begin with a time"));
    EXPECT_THAT(reading_of("0:30-0:10 calm"), HasSubstr("ends before it begins"));
    for (const auto& [typed, meant] :
         {std::pair("loop sise=2", "size="), {"night", "theme=night"}, {"crash", "--ending crash"}, {"jump", "arc"}})
        EXPECT_THAT(reading_of(fmt::format("0:30 {}", typed)), HasSubstr(fmt::format("the nearest is \"{}\"", meant)));
    EXPECT_THAT(reading_of("0:1O loop"), HasSubstr("a time must be"));
    EXPECT_THAT(reading_of("0:10 text Hello theme=night"), HasSubstr("in quotes"));
    EXPECT_THAT(reading_of("0:30"), HasSubstr("no word"));
    EXPECT_THAT(reading_of("0:30 speed=ludicrous"), HasSubstr("slow, normal or fast"));
    EXPECT_THAT(reading_of("0:30 riders=2"), HasSubstr("give it as --riders"));
    EXPECT_THAT(reading_of("0:30 text \"caf\xe9\""), HasSubstr("UTF-8"));
    std::string many;
    for (int i = 0; i <= 1000; ++i) many += "1 land\n";
    EXPECT_THAT(reading_of(many), HasSubstr("limit of 1000"));
}

TEST(DirectingPage, ListsEveryWordThatIsNoFigureOrSetting) {
    std::string rows;
    for (const Word& word : words()) {
        if (word.verb >= Verb::figure) continue;
        rows += fmt::format("| `{}{}` | {} |\n", word.name,
                            word.verb == Verb::text ? " \"…\""
                            : word.needs_value()    ? "="
                                                    : "",
                            word.meaning);
    }
    EXPECT_THAT(testing::contents_of(testing::project_file("docs/directing.md")), ::testing::HasSubstr(rows));
}

}  // namespace
}  // namespace sledsong::directions
