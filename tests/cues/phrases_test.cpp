#include "cues/phrases.hpp"

#include <gmock/gmock.h>

#include "cues/sheets.hpp"
#include "cues/weights.hpp"

namespace sledsong::testing {
namespace {

using cues::Character;

/// Notes a quarter of a second apart, so that a note's number is its chord's.
class Tune {
public:
    /// The same `theme` gives the same pitches.
    Tune& play(int theme, int notes, int velocity, int last_velocity = 0) {
        const int swell = last_velocity > 0 ? last_velocity - velocity : 0;
        for (int i = 0; i < notes; ++i, now_seconds_ += 0.25) {
            add_note(song_, now_seconds_, wandering_pitch(1000 * theme + i), velocity + swell * i / notes);
        }
        return *this;
    }

    Tune& rest(double seconds) {
        now_seconds_ += seconds;
        return *this;
    }

    std::vector<cues::Phrase> phrases() const {
        cues::Chords chords = cues::find_chords(*cues::Score::of(song_, {}));
        const cues::Metre metre = find_metre(chords, song_.beats);
        weigh(chords, metre, 0.6);
        return find_phrases(chords, metre, find_echoes(chords));
    }

private:
    Song song_;
    double now_seconds_ = 0;
};

void expect_plain_boundary(const Tune& tune, int note) {
    const std::vector<cues::Phrase> phrases = tune.phrases();
    EXPECT_EQ(phrase_of(phrases, note).first, note);
    EXPECT_GT(phrase_of(phrases, note).novelty, 0.5);
}

TEST(Phrases, BeginAfterARest) { expect_plain_boundary(Tune().play(1, 53, 80).rest(1).play(2, 50, 80), 53); }

TEST(Phrases, BeginWhereTheLoudnessChanges) {
    expect_plain_boundary(Tune().play(1, 53, 40).play(2, 50, 110), 53);
    expect_plain_boundary(Tune().play(1, 47, 110).play(2, 50, 40), 47);
}

TEST(Phrases, BeginWhereAPassageComesBack) {
    expect_plain_boundary(Tune().play(1, 40, 80).play(2, 37, 80).play(1, 40, 80), 77);
}

TEST(Phrases, HaveNoPlainBoundaryInEvenMusic) {
    for (const cues::Phrase& phrase : Tune().play(1, 200, 80).phrases()) EXPECT_LT(phrase.novelty, 0.5);
}

TEST(Phrases, OpenASectionAtTheGreatestChange) {
    const std::vector<cues::Phrase> phrases = Tune().play(1, 130, 40).rest(1).play(2, 130, 110).phrases();
    EXPECT_TRUE(phrase_of(phrases, 130).opens_section);
    EXPECT_EQ(std::ranges::count(phrases, true, &cues::Phrase::opens_section), 2);
}

TEST(Phrases, TakeTheirCharacterFromTheirLoudness) {
    const std::vector<cues::Phrase> phrases =
        Tune().play(1, 100, 20, 30).play(2, 100, 60, 70).play(3, 100, 110, 120).phrases();
    EXPECT_EQ(phrase_of(phrases, 30).character, Character::delicate);
    EXPECT_EQ(phrase_of(phrases, 150).character, Character::flowing);
    EXPECT_EQ(phrase_of(phrases, 260).character, Character::driving);
    EXPECT_EQ(Tune().play(1, 36, 20, 120).phrases().front().character, Character::building);
}

TEST(Phrases, KeepTheirCharacterWhenTheyComeBack) {
    const auto character_of_last = [](int theme) {
        const Tune tune = Tune().play(1, 36, 20).play(2, 160, 70).play(theme, 36, 120);
        return phrase_of(tune.phrases(), 215).character;
    };
    EXPECT_EQ(character_of_last(1), Character::delicate);
    EXPECT_EQ(character_of_last(3), Character::driving);
}

}  // namespace
}  // namespace sledsong::testing
