// What sequencers write beyond General MIDI's one port.

#include <gmock/gmock.h>

#include "music/midi_bytes.hpp"
#include "music/performance.hpp"
#include "support/files.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ElementsAre;

std::string port_event(int number) { return meta(0x21, bytes({number})); }
std::string program_event(int number, int channel = 0) { return bytes({0, 0xC0 + channel, number}); }
std::string bank_event(int number, int channel) { return bytes({0, 0xB0 + channel, 0, number}); }
std::string exclusive(std::initializer_list<int> data) {
    return bytes({0, 0xF0, static_cast<int>(data.size()) + 1}) + bytes(data) + bytes({0xF7});
}
std::string gs_reset() { return exclusive({0x41, 0x10, 0x42, 0x12, 0x40, 0, 0x7F, 0, 0x41}); }
std::string gs_rhythm(int block, int map) {
    return exclusive({0x41, 0x10, 0x42, 0x12, 0x40, 0x10 + block, 0x15, map, 0});
}

/// What a synthesiser that knows only General MIDI would play each note on: a program, or "drums".
std::string instruments_heard(const std::string& file) {
    const Song song = song_in(file);
    std::array<int, music::synthesiser_channels> programs{};
    std::string heard;
    music::Performance performance(song, {});
    while (const std::optional<Control> message = performance.next()) {
        const int channel = message->status % 16;
        int& program = programs.at(16 * message->port + channel);
        if (message->status - channel == music::midi::program) program = message->data1;
        if (message->status - channel != music::midi::note_on) continue;
        heard += (heard.empty() ? "" : " ") + (channel == 9 ? "drums" : std::to_string(program));
    }
    return heard;
}

std::string heard_in_track(const std::string& events) { return instruments_heard(one_track_file(events)); }

TEST(MidiPorts, EachHasItsOwnChannels) {
    const std::string file = contents_of(project_file("tests/faults/two-ports.mid"));
    EXPECT_EQ(instruments_heard(file), "0 0 0 0 0 0 0 0 56 56 56 56");
    EXPECT_EQ(song_in(file).parts.at(1).port, 1);
    EXPECT_EQ(heard_in_track(port_event(0) + program_event(1) + port_event(99) + program_event(2) + note(60) +
                             note(36, 9) + port_event(0) + note(60)),
              "2 drums 1");
}

TEST(MidiPorts, MayBeNamedAfterTheProgramAsMuseScoreDoes) {
    const std::string cello = program_event(42, 15) + port_event(0) + program_event(45) + port_event(0);
    const std::string lower_staff = port_event(0) + port_event(0) + note(40, 15) + note(40);
    EXPECT_EQ(instruments_heard(header(1, 3) + track(program_event(73) + port_event(0) + note(72)) +
                                track(cello + note(48, 15) + note(48)) + track(lower_staff)),
              "73 42 42 45 45");
}

TEST(MidiPorts, MayHaveNamesOrBeSetUpByATrackThatHasNone) {
    EXPECT_EQ(instruments_heard(header(1, 2) + track(meta(9, "A") + program_event(1) + note(60)) +
                                track(meta(9, "B") + program_event(2) + note(60))),
              "1 2");
    EXPECT_EQ(instruments_heard(header(1, 2) + track(program_event(7)) + track(port_event(2) + note(60))), "7");
}

TEST(MidiPorts, TooManyGetAWarning) {
    std::string events;
    for (int port = 0; port < music::synthesiser_ports; ++port) events += port_event(port) + note(36, 9);
    EXPECT_THAT(song_in(one_track_file(events)).warnings, ElementsAre());
    EXPECT_THAT(song_in(one_track_file(events + port_event(16) + note(36, 9))).warnings,
                ElementsAre(::testing::HasSubstr("more instruments")));
}

TEST(MidiDrums, GsPutsThemOnAnyChannelAndTakesThemOffTheTenth) {
    const Song song = song_in(contents_of(project_file("tests/faults/gs-drums-channel-11.mid")));
    EXPECT_EQ(std::ranges::count_if(song.notes, &Note::drum), 16);
    EXPECT_EQ(song.parts.at(0).name, "Drums");
    EXPECT_EQ(heard_in_track(gs_rhythm(1, 2) + gs_rhythm(0, 0) + program_event(5, 9) + note(36) + note(60, 9) +
                             gs_reset() + note(60) + note(36, 9)),
              "drums 5 0 drums");
}

TEST(MidiDrums, XgAndGeneralMidi2ChooseThemByBankOrPartMode) {
    EXPECT_EQ(heard_in_track(bank_event(127, 1) + note(36, 1) + bank_event(0, 1) + program_event(3, 1) + note(60, 1)),
              "drums 3");
    EXPECT_EQ(heard_in_track(bank_event(120, 1) + bank_event(121, 9) + note(36, 1) + note(60, 9)), "drums 0");
    EXPECT_EQ(heard_in_track(exclusive({0x43, 0x10, 0x4C, 8, 2, 7, 1}) + note(36, 2)), "drums");
}

TEST(MidiDrums, OtherBanksChangeNothing) {
    EXPECT_EQ(heard_in_track(gs_reset() + bank_event(127, 1) + bank_event(0, 9) + note(60, 1) + note(36, 9)),
              "0 drums");
}

std::vector<long> milliseconds_held(const std::string& file) {
    std::vector<long> lengths;
    for (const Note& each : song_in(file).notes) lengths.push_back(std::lround(each.duration_seconds * 1000));
    return lengths;
}

TEST(MidiNotes, OneWithNoEndOfItsOwnEndsWhenItsKeyIsLifted) {
    EXPECT_THAT(milliseconds_held(contents_of(project_file("tests/faults/doubled-note-on.mid"))), ::testing::Each(125));
    const std::string press = bytes({0, 0x90, 60, 64});
    EXPECT_THAT(milliseconds_held(one_track_file(press + note(62) + note(60) + note(62) + note(60))),
                ElementsAre(1000, 500, 500, 500, 500));
    EXPECT_THAT(milliseconds_held(header(1, 2) + track(press) + track(note(60) + note(62))),
                ElementsAre(500, 500, 500));
}

}  // namespace
}  // namespace sledsong::testing
