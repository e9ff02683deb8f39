#include <gmock/gmock.h>

#include "theme/built_in.hpp"
#include "theme/colour_text.hpp"
#include "theme/theme.hpp"

namespace sledsong::theme {
namespace {

std::string fault_in(std::string_view text) {
    const Result<SharedTheme> theme = read_theme(text);
    return theme ? "" : theme.error().message;
}

TEST(Theme, EachThatIsBuiltInCanBeRead) {
    EXPECT_THAT(names(), ::testing::IsSupersetOf({"paper", "night", "mountain", "ink", "neon", "manuscript"}));
    for (const std::string_view name : names()) EXPECT_EQ(fault_in(*text_of(name)), "") << name;
    EXPECT_EQ(named(" Night"), named("night"));
    EXPECT_EQ(named("day"), nullptr);
}

TEST(Theme, MayChangeOneColourOfItsBaseInEveryPalette) {
    const Theme own = **read_theme(R"({"Colors": {"Scarf": "Gold", "rock": "#123"}} // mine)");
    const Theme& base = *named(usual_name);
    ASSERT_EQ(own.palettes.size(), base.palettes.size());
    EXPECT_EQ(own.layers.size(), base.layers.size());
    for (std::size_t i = 0; i < own.palettes.size(); ++i) {
        EXPECT_EQ(own.palettes[i].scarf, rgb(0xffd700));
        EXPECT_EQ(own.palettes[i].background, rgb(0x112233));
        EXPECT_EQ(own.palettes[i].jacket, base.palettes[i].jacket);
    }
}

TEST(Theme, MayAddChangeAndTakeOutLayersWhichAreSortedByDepth) {
    const Theme own = **read_theme(
        R"({"base": "paper", "palettes": {"climax": null}, "layers": {"drums": null, "voices": null, "fireworks": {"depth": 2}, "far-snow": {"depth": 0.5},
        "sun": {"kind": "sun", "fill": ["black", "white", 0.2], "light": ["red", 0.5]}}})");
    ASSERT_EQ(own.layers.size(), 4U);
    EXPECT_EQ(own.layers[0].kind, Kind::sun);
    EXPECT_EQ(own.palettes[0].paints.at(*own.layers[0].fill), rgb(0x333333));
    EXPECT_EQ(own.palettes[0].paints.at(*own.layers[0].light), (Colour{255, 0, 0, 128}));
    EXPECT_EQ(own.layers[2].gap, 210);
}

TEST(Theme, AMistakeIsNamed) {
    for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"colours": {"scraf": "red"}})", R"(colours.scraf is unknown; the nearest is "scarf")"},
             {R"({"colours": {"scarf": "#12345"}})", "colours.scarf must be a colour"},
             {R"({"colours": {"hat": "scarf", "scarf": "hat"}})", "is made from itself"},
             {R"({"colour": {}})", R"(the nearest is "colours")"},
             {R"({"base": "day"})", "base must be none or one of"},
             {R"({"layers": {"a": {"kind": "montains"}}})", R"(layers.a.kind "montains" is unknown)"},
             {R"({"layers": {"sky": {"gap": 1}}})", "layers.sky.gap must be from 30"},
             {R"({"layers": {"sky": {"in": "dusk"}}})", R"(layers.sky.in "dusk" is unknown)"},
             {R"({"layers": {"sky": 3}})", "layers.sky must be an object"},
             {R"({"palettes": {"mine": {"sky": "red"}}})", R"(palettes.mine lacks "rock")"},
             {R"({"palettes": {"climx": {"sky": "red"}}})", R"(the nearest is "climax")"},
             {R"({"layers": {"mooon": {"size": 9}}})", R"(needs a kind; the nearest is "moon")"},
             {R"({"layers": {"flurrys": null}})", R"(the nearest is "flurries")"},
             {R"({"base": "none", "palettes": {"climax": {}}})", "one besides the climax"},
             {R"({"pitches": ["red"]})", "twelve"},
             {"{\n\"style\": {},\n}", "a comma before a closing bracket (line 3"},
             {"[]", "must be a JSON object"}})
        EXPECT_THAT(fault_in(text), ::testing::HasSubstr(message));
}

TEST(Colour, IsReadAsPeopleTypeIt) {
    for (const char* typed : {"#f80", "#FF8800", " ff8800 ", "#ff8800ff", "#f80f"})
        EXPECT_EQ(colour_typed(typed), rgb(0xff8800)) << typed;
    for (const char* typed : {"", "#", "f80", "#ff88000", "#gg8800", "+f8800", "reddish"})
        EXPECT_FALSE(colour_typed(typed)) << typed;
}

}  // namespace
}  // namespace sledsong::theme
