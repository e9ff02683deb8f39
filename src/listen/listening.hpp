#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sledsong/song.hpp"

/// What a listener hears in the notes. It knows only music, and all its times are seconds of the song.
namespace sledsong::listen {

/// Why a listener follows a chord. Where the tune rests for long, one of the others takes the lead.
enum class Lead : std::uint8_t { none, tune, riff, bass, drums };

/// Notes that start together, be it only one.
struct Chord {
    double seconds = 0;       ///< The onset of its leading note, or else of its first.
    double held_seconds = 0;  ///< How long that note sounds.
    int pitch = 0;            ///< Of its leading note, or else its top note, or else its loudest drum.
    bool pitched = false;
    std::uint32_t part = 0;  ///< Of that note.
    Lead lead = Lead::none;
    double strength = 0.5;  ///< The rank among the chords of how loud it is, from 0 to 1.
    double weight = 0;      ///< How much it calls for a hit: about 0 for a passing note, 2 for a great chord.
};

/// One breath of the lead, of about 2 to 8 s, which begins on a chord that leads. It lasts until the next begins.
struct Phrase {
    int first_chord = 0;
    int section = 0;
    /// The earliest phrase that is the same music, from the same note on. It may end differently, or be longer or
    /// shorter.
    std::optional<int> echo_of;
};

/// It lasts until the next begins.
struct Section {
    int first_phrase = 0;
    std::string label;  ///< "A", "B" and so on. Sections that are the same music share one.
};

/// How the whole rises and falls.
struct Arc {
    static constexpr double sample_seconds = 0.25;

    double first_seconds = 0;  ///< Of the first sample.
    /// The rank within the piece of the loudness and density within 2 s, from 0 to 1.
    std::vector<double> energy;
    /// The slower swell of the piece: 0 in its calmest passage and 1 only at its climax.
    std::vector<double> intensity;
    int climax_chord = 0;  ///< The greatest moment. It is a chord that leads.

    double energy_at(double seconds) const;
    double intensity_at(double seconds) const;
};

/// Everything is in order of time, and the first phrase and section begin on the first chord.
struct Listening {
    std::vector<Chord> chords;
    std::vector<Phrase> phrases;
    std::vector<Section> sections;
    Arc arc;
};

/// `notes` are some of the song's, in order of time and at least one. The song gives their parts and beats.
Listening listen_to(std::span<const Note> notes, const Song& song);

}  // namespace sledsong::listen
