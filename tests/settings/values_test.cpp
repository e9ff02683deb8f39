#include "settings/values.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "settings/presets.hpp"

namespace sledsong::settings {
namespace {

Settings typed(std::string_view key, std::string_view text) {
    Settings chosen;
    const std::optional<Error> fault = assign(chosen, *find_by_key(key), text);
    EXPECT_FALSE(fault) << fault->message;
    return chosen;
}

std::string refusal(std::string_view key, std::string_view text) {
    Settings chosen;
    const std::optional<Error> fault = assign(chosen, *find_by_key(key), text);
    EXPECT_EQ(chosen, Settings{});
    return fault ? fault->message : "";
}

std::string unusual_text(const Setting& setting) {
    if (setting.kind == Kind::toggle) return text_of(!std::get<bool>(setting.member.get({})));
    if (setting.kind == Kind::text) return "drums";
    if (setting.choices.empty()) return text_of(setting.most);
    return std::string(setting.choices[setting.choices.front() == text_of(setting.member.get({})) ? 1 : 0]);
}

TEST(SettingsTable, HasNoFlagOrKeyTwice) {
    std::set<std::string_view> flags;
    for (const Setting& setting : table()) {
        EXPECT_TRUE(flags.insert(setting.flag).second) << setting.flag;
        EXPECT_EQ(find_by_key(setting.key), &setting);
    }
    EXPECT_EQ(find_by_key("colour"), nullptr);
}

TEST(SettingsTable, EachRowReachesAMemberOfItsOwn) {
    for (const Setting& changed : table()) {
        const Settings chosen = typed(changed.key, unusual_text(changed));
        EXPECT_EQ(text_of(changed.member.get(chosen)), unusual_text(changed));
        for (const Setting& other : table()) {
            EXPECT_EQ(other.member.get(chosen) != other.member.get({}), &other == &changed)
                << changed.flag << " and " << other.flag;
        }
    }
}

TEST(TypedSetting, MayReachEachEndOfItsRangeAndNoFurther) {
    for (const Setting& setting : table()) {
        if (setting.least == setting.most) continue;
        for (const double end : {setting.least, setting.most}) {
            EXPECT_EQ(setting.member.get(typed(setting.key, text_of(end))), Value(end)) << setting.flag;
        }
        EXPECT_NE(refusal(setting.key, text_of(setting.least - 0.01)), "") << setting.flag;
        EXPECT_NE(refusal(setting.key, text_of(setting.most + 1)), "") << setting.flag;
    }
}

TEST(TypedSetting, NamesTheRightChoice) {
    EXPECT_EQ(typed("speed", "fast").speed, Speed::fast);
    EXPECT_EQ(typed("loops", "force").loops, Loops::force);
    EXPECT_EQ(typed("onNotes", "takeoffs").on_notes, OnNotes::takeoffs);
}

TEST(TypedSetting, IgnoresLetterCaseAndSpaces) {
    EXPECT_EQ(typed("speed", " SLOW ").speed, Speed::slow);
    EXPECT_EQ(typed("landings", " +.5").landings_per_second, 0.5);
    EXPECT_TRUE(typed("scenery", "Yes").scenery);
    EXPECT_EQ(typed("parts", "Left Hand").parts, "Left Hand");
}

TEST(TypedSetting, LandingsMayFollowTheTune) {
    for (const char* text : {"0", " Tune"}) {
        Settings chosen{.landings_per_second = 2};
        EXPECT_FALSE(assign(chosen, *find_by_key("landings"), text));
        EXPECT_TRUE(follows_the_tune(chosen)) << text;
    }
    EXPECT_EQ(refusal("landings", "0.1"), R"(--landings must be tune (0), or a number from 0.3 to 10, not "0.1")");
    EXPECT_NE(refusal("minGap", "0"), "");
}

TEST(GravityOnly, OverridesBothKindsOfBoost) {
    EXPECT_TRUE(may_boost_pads({}) && may_boost_loops({}));
    const Settings chosen = typed("gravityOnly", "on");
    EXPECT_FALSE(may_boost_pads(chosen) || may_boost_loops(chosen));
}

TEST(TypedSetting, TakesTimesAsAPlayerShowsThem) {
    EXPECT_EQ(typed("from", "75.5").from_seconds, 75.5);
    EXPECT_EQ(typed("from", "1:15.5").from_seconds, 75.5);
    EXPECT_EQ(typed("to", "1:02:03").to_seconds, 3723);
    EXPECT_EQ(typed("from", "").from_seconds, std::nullopt);
    for (const char* text : {"1:60", "1:-5", "1.5:00", ":30", "1:", "1:60:00", "1:0:0:0"}) {
        EXPECT_NE(refusal("from", text), "") << text;
    }
}

TEST(TypedSetting, RefusesWhatIsNotPlainlyANumber) {
    for (const char* text : {"", "two", "1,5", "0x2", "nan", "inf", "2x", "1.2.3", "1e999"}) {
        EXPECT_NE(refusal("landings", text), "") << text;
    }
}

TEST(TypedSetting, ARefusalNamesTheFlagWhatItAllowsAndWhatWasTyped) {
    EXPECT_EQ(refusal("minGap", "2"), R"(--min-gap must be a number from 0.1 to 1, not "2")");
    EXPECT_EQ(refusal("beam", "2.5"), R"(--beam must be a whole number from 1 to 64, not "2.5")");
    EXPECT_EQ(refusal("speed", "Brisk"), R"(--speed must be slow, normal or fast, not "Brisk")");
}

std::string set_pieces_for(std::string_view text) {
    return text_of(find_by_key("setPieces")->member.get(typed("setPieces", text)));
}

TEST(SetPieceList, PicksTheKindsThatItNames) {
    const SetPieces pieces = typed("setPieces", "flip,hills").set_pieces;
    EXPECT_TRUE(pieces.has(CueKind::flip) && pieces.has(CueKind::hills));
    EXPECT_FALSE(pieces.has(CueKind::loop) || pieces.has(CueKind::fall));
}

TEST(SetPieceList, IsReadAsPeopleTypeIt) {
    for (const char* text : {"loop,stairs", " Stair , LOOPS,", "loops stairs", "loop;stairs;loop", "none,loop,stairs",
                             "no-arc,arc,loop,stairs"}) {
        EXPECT_EQ(set_pieces_for(text), "loop,stairs") << text;
    }
    EXPECT_EQ(set_pieces_for("None"), "none");
}

TEST(SetPieceList, TakesTheWordsOfASummary) {
    EXPECT_EQ(set_pieces_for("tunnels, double loop, staircase"), "tube,stairs,double-loop");
    EXPECT_EQ(set_pieces_for("double-loops tunnel"), "tube,double-loop");
    EXPECT_FALSE(typed("setPieces", "no tunnels").set_pieces.has(CueKind::tube));
}

TEST(SetPieceList, LeavesKindsOutOfTheWhole) {
    Settings expected;
    expected.set_pieces.set(CueKind::flip, false);
    expected.set_pieces.set(CueKind::tube, false);
    for (const char* text : {"no-flip,no-tube", "-flips -tubes", "No flips, no  tubes", "-flip,all,-tube"}) {
        EXPECT_EQ(typed("setPieces", text), expected) << text;
    }
}

TEST(SetPieceList, IsAllWhenItNamesEveryKind) {
    const std::string names = fmt::to_string(fmt::join(find_by_key("setPieces")->choices, ","));
    EXPECT_EQ(set_pieces_for(names), "all");
    EXPECT_EQ(typed("setPieces", "ALL"), Settings{});
}

TEST(SetPieceList, RefusesAnUnknownNameAndListsTheChoices) {
    EXPECT_EQ(refusal("setPieces", "loops, no-flop"),
              "--set-pieces must be all, none, or any of loop, arc, flip, ceiling, zigzag, wall, turnaround, tube, "
              R"(stairs, slam, fall, hills, contour, climb, plunge, swoops, peaks, double-loop, coil, spiral, )"
              R"(pendulum, switchback, sprint, not "flop")");
    for (const char* text : {"", " , ", "landing", "no-", "-", "no", "-all", "no-none", "s", "--flip"}) {
        EXPECT_NE(refusal("setPieces", text), "") << text;
    }
}

TEST(Validate, RefusesWhatAProgramPutOutOfRange) {
    EXPECT_TRUE(validate({.excitement = std::nan("")}));
    EXPECT_TRUE(validate({.beam = 0}));
    EXPECT_TRUE(validate({.speed = static_cast<Speed>(7)}));
}

TEST(Validate, NeedsAnExcerptToEndAfterItStarts) {
    EXPECT_FALSE(validate({.from_seconds = 5, .to_seconds = 6}));
    EXPECT_TRUE(validate({.to_seconds = 0}));
    EXPECT_EQ(validate({.from_seconds = 5, .to_seconds = 5}).value().message,
              "--to (5 s) must be later than --from (5 s)");
}

TEST(Presets, AreValidAndStartWithTheDefaults) {
    EXPECT_EQ(presets().front().settings, Settings{});
    for (const Preset& preset : presets()) EXPECT_FALSE(validate(preset.settings)) << preset.name;
}

TEST(Presets, AreFoundInAnyLetterCase) {
    EXPECT_EQ(preset_named("Crazy")->loops, Loops::force);
    EXPECT_EQ(preset_named("wild").error().message,
              R"(--preset must be one of default, calm, every-note, crazy, not "wild")");
}

}  // namespace
}  // namespace sledsong::settings
