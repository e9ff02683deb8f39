#include "listen/hints.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "music/instruments.hpp"
#include "text/text.hpp"

namespace sledsong::listen {
namespace {

constexpr auto leading_words = std::to_array<std::string_view>(
    {"melod", "mélod", "vocal", "voice", "vox", "voz", "voix", "voce", "lead", "singer", "tune", "theme", "soprano",
     "canto", "chant", "gesang", "メロディ", "ボーカル", "主旋律"});
constexpr auto backing_words =
    std::to_array<std::string_view>({"back", "harmony", "counter", "echo", "chord", "accomp", "arp", "pad", "rhythm",
                                     "bass", "kick", "snare", "hat", "clap", "perc", "drum"});

bool begins_a_word(std::string_view name, std::string_view start) {
    for (std::size_t at = name.find(start); at != std::string_view::npos; at = name.find(start, at + 1)) {
        const bool inside_word = at > 0 && name[at - 1] >= 'a' && name[at - 1] <= 'z';
        if (!inside_word) return true;
    }
    return false;
}

}  // namespace

int name_hint(const Part& part) {
    // A part with no name of its own has its instrument's, which may well hold "Lead" or "Voice".
    std::string_view own = part.name;
    if (const std::string_view instrument = music::instrument_name(part.program); own.ends_with(instrument)) {
        own.remove_suffix(instrument.size());
    }
    const std::string name = text::lower_case(own);
    const auto in_name = [&](std::string_view word) { return begins_a_word(name, word); };
    if (std::ranges::any_of(backing_words, in_name)) return -1;
    return std::ranges::any_of(leading_words, in_name) ? 1 : 0;
}

double instrument_hint(const Part& part) {
    struct Family {
        int last_program = 0;  ///< Counted from 1.
        double hint = 0;
    };
    constexpr auto families = std::to_array<Family>({
        {21, 0},      // Pianos, mallets and organs
        {24, 0.7},    // Accordions and the harmonica
        {28, 0},      // Guitars
        {29, -0.7},   // The muted guitar
        {32, 0},      // Electric guitars
        {40, -1},     // Basses
        {43, 0.3},    // Solo strings
        {52, -0.6},   // Plucked strings, timpani and string sections
        {55, 0.3},    // Voices, which as often sing behind
        {56, -1},     // The orchestra hit
        {61, 0.5},    // Solo brass
        {64, -0.3},   // Brass sections
        {80, 1},      // Reeds and pipes
        {88, 0.5},    // Synthesiser leads
        {104, -0.5},  // Pads and effects
        {112, 0},     // Folk instruments
    });
    for (const Family& family : families) {
        if (part.program < family.last_program) return family.hint;
    }
    return -1;  // Percussion and sound effects.
}

double lyrics_hint(const Voice& voice, const std::vector<double>& syllable_seconds) {
    constexpr double slack_seconds = 0.06;
    constexpr int fewest_syllables = 8;
    if (count_of(syllable_seconds) < fewest_syllables) return 0;
    const auto sung = std::ranges::count_if(voice.steps, [&](const Voice::Step& step) {
        const auto next = std::ranges::lower_bound(syllable_seconds, step.note->onset_seconds - slack_seconds);
        return next != syllable_seconds.end() && *next <= step.note->onset_seconds + slack_seconds;
    });
    return std::min(1.0, 2.0 * static_cast<double>(sung) / (count_of(voice.steps) + count_of(syllable_seconds)));
}

}  // namespace sledsong::listen
