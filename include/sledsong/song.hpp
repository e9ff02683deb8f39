#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/lyrics.hpp"
#include "sledsong/result.hpp"

namespace sledsong {

struct Note {
    double onset_seconds = 0;
    double duration_seconds = 0;
    std::uint32_t part = 0;  ///< Index into `Song::parts`.
    std::uint8_t pitch = 60;
    std::uint8_t velocity = 64;  ///< 1 to 127.
    std::uint8_t channel = 0;    ///< 0 to 15.
    bool drum = false;
};

/// The notes of one channel in one track.
struct Part {
    std::string name;  ///< UTF-8.
    int track = 0;     ///< From 0.
    int channel = 0;   ///< 0 to 15.
    int program = 0;
    bool drums = false;
    std::size_t note_count = 0;
    int port = 0;  ///< Each port has 16 channels of its own.
};

/// A program change, controller, pressure or pitch bend, as its MIDI bytes.
struct Control {
    double seconds = 0;
    std::uint8_t status = 0;
    std::uint8_t data1 = 0;
    std::uint8_t data2 = 0;
    std::uint8_t port = 0;
};

/// A beat as the file states it. A live performance may pay it no heed.
struct Beat {
    double seconds = 0;
    bool starts_bar = false;
};

/// The channels of a song that was heard. The first has the tune.
inline constexpr int heard_lead_channel = 0;
inline constexpr int heard_bass_channel = 1;
inline constexpr int heard_harmony_channel = 2;

/// Notes, controls and beats are each in order of time.
struct Song {
    std::string title;  ///< UTF-8; may be empty.
    std::vector<Note> notes;
    std::vector<Part> parts;
    std::vector<Control> controls;
    std::vector<Beat> beats;
    std::vector<std::string> warnings;     ///< What was damaged, and what was made of it.
    std::vector<double> syllable_seconds;  ///< When each piece of the lyrics is sung, in order.
    std::string artist;                    ///< UTF-8; may be empty.
    Lyrics lyrics;
    bool is_heard = false;  ///< Its notes were heard in a recording, and are rough.
};

/// The largest file that `read_midi` takes.
inline constexpr std::size_t max_midi_bytes = std::size_t{256} << 20U;

/// Reads a MIDI file. A damaged one gives what it holds, with warnings; a valid one may hold no notes.
Result<Song> read_midi(std::string_view bytes);

/// Turns a file's text into UTF-8.
using TextDecoder = std::function<std::string(std::string_view bytes)>;

/// The same, for a file whose names are in another encoding.
Result<Song> read_midi(std::string_view bytes, const TextDecoder& decode);

}  // namespace sledsong
