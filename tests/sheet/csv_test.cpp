#include <gmock/gmock.h>

#include "sheet/sheet.hpp"

#include "sledsong/draft.hpp"

namespace sledsong {
namespace {

using Cues = std::vector<DraftCue>;
using ::testing::HasSubstr;

const Cues sample{
    {1.25, CueKind::landing, 0, 0.5, CueKind::loop}, {2, CueKind::takeoff}, {83.5, CueKind::landing, 0, 1}};

Cues cues_in(std::string_view text) {
    const Result<Cues> cues = read_cue_csv(text);
    EXPECT_TRUE(cues) << cues.error().message;
    return cues ? *cues : Cues{};
}

std::string fault_in(std::string_view text) {
    const Result<Cues> cues = read_cue_csv(text);
    return cues ? "(accepted)" : cues.error().message;
}

TEST(CueSheet, ReadsBackWhatItWrites) {
    EXPECT_EQ(write_cue_csv(sample),
              "time,kind,strength,move\n1.250,landing,0.50,loop\n2.000,takeoff,,\n83.500,landing,1.00,\n");
    const Cues ensemble{{1}, {1, CueKind::landing, 2}};
    for (const Cues& cues : {sample, ensemble}) EXPECT_EQ(cues_in(write_cue_csv(cues)), cues);
}

TEST(CueSheet, ReadsTheSameHoweverItWasSaved) {
    for (const char* text : {
             "time;kind;strength;move\r\n1,25;landing;0,5;loop\r\n2;takeoff;;\r\n83,5;landing;1;\r\n",
             "\xEF\xBB\xBFTime\tKIND\tStrength\tWanted move\n1.25\tLanding\t50%\tLOOP\n2\tTake-off\n1:23.5\t\t1",
             "Time after time, take "
             "2\n\n,,,\ntime,kind,strength,move\n,,,\n\"1,25\",landing,\"0,5\",loop\r2,takeoff\r\"01:23,5\",landing,"
             "1\n\n",
             "sep=;\n;Move;Notes;Strength;Kind;Time (s)\n;loop;\"a;\"\"b\"\"\nc\";0.5;;1.25 s\n;none;;;take "
             "off;2\n;;;1;;0:01:23.50",
             "1812\n# mine\ntime, kind, strength\n83.5, landing, 1\n1.25, loop, .5\ntime, kind, strength\n2, takeoff, "
             "-",
             "1.25,landing,0.5,loop\n2,takeoff\n83.5,landing,1",
             "1,25;landing;0,5;loop\n2;takeoff\n83,5;landing;1",
         }) {
        EXPECT_EQ(cues_in(text), sample) << text;
    }
    std::string utf16 = "\xFF\xFE";
    for (const char letter : write_cue_csv(sample)) utf16 += {letter, '\0'};
    EXPECT_EQ(cues_in(utf16), sample);
}

TEST(CueSheet, ReadsABumpAsALandingAndAMoveOfTwoWords) {
    EXPECT_EQ(cues_in("time,kind,move\n1,Bump,double-loop\n2,,Double loop"),
              (Cues{{.seconds = 1, .move = CueKind::double_loop}, {.seconds = 2, .move = CueKind::double_loop}}));
}

TEST(CueSheet, MayBeAListOfTimes) {
    for (const char* text : {"1.5\n2\n83.5\n", "My times\n\n1,5\n2\n1:23,5", "1.5, 2, 83.5", "1.5,2,83.5",
                             "1,5; 2; 83,5", "1.5 2\n83.5", "Time\n1,5\n2\n83,5", "1.5\t1\n2\t2\n83.5\t3"}) {
        EXPECT_EQ(cues_in(text), (Cues{{1.5}, {2}, {83.5}})) << text;
    }
}

TEST(CueSheet, MayBeAudacitysLabels) {
    EXPECT_EQ(cues_in("1.500000\t1.500000\t\n2.000000\t3.100000\tLoop\n\\\t100.0\t900.0\n4.0\t4.0\tverse, "
                      "\"two\"\n5\t5\ttakeoff\n"),
              (Cues{{1.5}, {.seconds = 2, .move = CueKind::loop}, {4}, {5, CueKind::takeoff}}));
    EXPECT_EQ(cues_in("1,500000\t2,500000\t\n3,000000\t4,000000\t\n"), (Cues{{1.5}, {3}}));
}

TEST(CueSheet, NamesTheRowAndTheCause) {
    EXPECT_EQ(fault_in("time,kind\n\n1,landing\nsoon,landing"),
              R"(row 4: the time must be seconds or M:SS, not "soon")");
    EXPECT_EQ(fault_in("time,kind\n1,lnding"), R"(row 2: the kind must be landing or takeoff, not "lnding")");
    EXPECT_EQ(fault_in("time,strength\n1,7"), R"(row 2: the strength must be from 0 to 1, not "7")");
    EXPECT_THAT(fault_in("time,move\n1,wheelie"), HasSubstr("row 2: the move must be one of loop, "));
    EXPECT_THAT(fault_in("time,kind,move\n1,takeoff,loop"), HasSubstr("row 2: a move starts on a landing"));
    EXPECT_THAT(fault_in("time,rider\n1,0"), HasSubstr("row 2: the rider must be from 1 to 4"));
    EXPECT_THAT(fault_in("time,strength\n1,0,0,5"), HasSubstr("row 2: it has more cells"));
    EXPECT_THAT(fault_in("time,kind\n1,\"landing\n2,landing"), HasSubstr("row 2: a quotation mark"));
    EXPECT_THAT(fault_in("1.5\n2.5\n1,250"), HasSubstr("row 3: \"1,250\" may be in thousands"));
    EXPECT_THAT(fault_in("time,seconds\n1,2"), HasSubstr("row 1: \"seconds\" names the same column"));
    EXPECT_THAT(fault_in("time\n#VALUE!\n2"), HasSubstr("row 2: the time"));
    EXPECT_THAT(fault_in("about 1\t1\n2\t2"), HasSubstr("row 1: the time"));
    EXPECT_THAT(fault_in("1\n-2"), HasSubstr("row 2"));
    EXPECT_THAT(fault_in("Dear Bosh"), HasSubstr("no cues"));
    EXPECT_THAT(fault_in("PK\3\4"), HasSubstr("save it as CSV"));
    EXPECT_THAT(fault_in(std::string().append(17'000'000, '1')), HasSubstr("limit of 16 MB"));
}

TEST(CueSheet, ALabelIsNoHeaderWhateverItSays) {
    for (const char* text :
         {"0.5\t0.5\tstart\n1.4\t1.4\tverse\n2.3\t2.3\tchorus\n", "0.5\t0.5\tstart\n1.4\t1.4\t1\n2.3\t2.3\t2\n",
          "0,5\t0,5\ta\n1,4\t1,4\ttime, kind\n2,3\t2,3\tSeconds\n", "0.5,onset\n1.4,onset\n2.3,onset\n",
          "# time\n0.5\t0.9\n1.4\t1.8\n2.3\t2.7\n", "Name,Start\nstart,0.5\ntime,1.4\nname,2.3\n"}) {
        EXPECT_EQ(cues_in(text), (Cues{{0.5}, {1.4}, {2.3}})) << text;
    }
    EXPECT_THAT(fault_in("0.5\nstart\n1.4\n"), HasSubstr("row 1: a time stands above the header"));
}

TEST(CueSheet, AHeaderMayStartWithAHash) {
    for (const char* text :
         {"#,Name,Start,End,Length\nM1,a,0:00.500,,\nM2,start,0:01.500,,\n", "#;Start\n1;0,5\n2;1,5\n",
          "# name,time\n7,0.5\n8,1.5\n", "# time, kind\nrider\ttime\n1\t0.5\n1\t1.5\n"}) {
        EXPECT_EQ(cues_in(text), (Cues{{0.5}, {1.5}})) << text;
    }
}

TEST(CueSheet, IsToldFromOtherListsOfNumbers) {
    for (const std::string_view text :
         {"Song\ntime\n1\nlater", "1.5\n2\n", "1, 2, 3", "1.5,landing\n", "1.500000\t1.500000\tverse\n"})
        EXPECT_TRUE(sheet::is_cue_sheet(text)) << text;
    for (const std::string_view text :
         {"1. Buy strings\n2. Tune", "4.99,Strings\n12.50,Rosin", "Price\n4.99\n12.50", "1\t4.99\tStrings", "Dear Sir"})
        EXPECT_FALSE(sheet::is_cue_sheet(text)) << text;
    EXPECT_EQ(read_cue_csv("1. Buy strings\n").error().message,
              R"(row 1: "1." numbers an item of a list, and is no time)");
}

}  // namespace
}  // namespace sledsong
