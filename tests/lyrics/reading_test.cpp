#include <gmock/gmock.h>

#include "support/lyrics.hpp"

namespace sledsong::testing {
namespace {

std::string sung_in(std::string_view file) {
    const Result<Lyrics> lyrics = read_lyrics(file);
    return lyrics ? text_of(*lyrics) : lyrics.error().message;
}

TEST(Lyrics, AreTheSameInEveryFormatAndHabit) {
    for (const char* file : {
             "[00:01.00]One two\n[00:02.50]R&B <3\n[00:04.00]\n",
             "\uFEFFMy song\r\n[ti:Song]\r\n[Verse]\r\n\r\n [0:01] One  two \r\n[00:02:50]R&B <3\r\n[00:04,00]",
             "[offset:+500]\r[00:03.00]R&B <3\r[00:04.5]\r[00:01.5]One\ttwo",
             "1\n00:00:01,000 --> 00:00:02,500\n<i>One</i>\ntwo\n\n2\n00:00:02,500 --> 00:00:04,000\n{\\an8}R&B <3\n",
             "Title\n\n1\n\n0:00:01.0-->0:00:02.5\n\nOne two\n\n\n2\n\n00:00:02,500 --> 00:00:04,000\n\nR&B <3",
             "1\n00:00:01,000 --> 00:00:02,500\nOne<br>two\n\n2\n00:00:02,500 -> 00:00:04,000\nR&#x26;B\\N<3",
             R"(WEBVTT

00:01.000 --> 00:02.500
One two

00:02.490 --> 00:02.500
One two

00:02.500 --> 00:04.000
One two
R&B <3)",
             "{\"t\":0}\n[00:01]v1: One two\n[00:02.5]F:R&B <3\n[00:04]",
             ("WEBVTT\n\nfirst\n00:01.000 --> 00:02.500 line:0\n<v Ann>One two\n\nNOTE a\nremark\n\nsecond\n"
              "00:02.500 --> 00:04.000\n<c.loud>R&amp;B</c> &lt;3\n"),
         })
        EXPECT_EQ(sung_in(file), "1:One two|..2.5 / 2.5:R&B <3|..4 / ") << file;
}

TEST(Lyrics, KeepTheTimesOfWordsAndRepeats) {
    for (const char* file : {"[00:01.00]<00:01.00>Twin<00:01.25>kle <00:02.00>star <00:03.00>",
                             "[00:01.00]Twin[00:01.25]kle[00:02.00] star[00:03.00]",
                             "WEBVTT\n\n00:01.000 --> 00:03.000\nTwin<00:01.250>kle <00:00:02.000>star"})
        EXPECT_EQ(sung_in(file), "1:Twin|1.25:kle |2:star|..3 / ") << file;
    EXPECT_EQ(sung_in("[01:00][00:01]<01:00>la<01:01>"), "1:la|..2 / 60:la|..61 / ");
}

TEST(Lyrics, HaveTheirEntitiesSpeltOutAndNoReadingAids) {
    EXPECT_EQ(sung_in("0:01 --> 0:02\nCaf&eacute;&rsquo;s &yuml; &and <ruby>漢<rt>kan</rt></ruby>"),
              "1:Café’s ÿ &and 漢|..2 / ");
}

TEST(Lyrics, ThatMakeNoSenseAreRefusedWithTheCause) {
    for (const auto& [file, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {"Just words\nwith no times", "no words with times"},
             {"[00:01]a\nb", "line 2: it must begin with a time"},
             {"[00:01]a\n[00:7x]b", "line 2: \"00:7x\" is not a time"},
             {"[offset:soon]", "line 1: an offset"},
             {"1\n00:00:02,000 --> 00:00:01,000\na", "line 2: it ends before it begins"},
             {"1\n00:00:02,000 --> later\na", "line 2: it must be two times"},
             {"[00:01]caf\xe9", "not UTF-8"},
             {std::string(2'000'000, ' '), "limit of 1 MB"}})
        EXPECT_THAT(sung_in(file), ::testing::HasSubstr(cause));
}

}  // namespace
}  // namespace sledsong::testing
