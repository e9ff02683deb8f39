#include "listen/outline.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "listen/onsets.hpp"

namespace sledsong::listen {

std::vector<PhraseOutline> outline_of(const Listening& heard) {
    std::vector<PhraseOutline> outline;
    for (int i = 0; i < count_of(heard.phrases); ++i) {
        const int first = heard.phrases[i].first_chord;
        const int end = i + 1 < count_of(heard.phrases) ? heard.phrases[i + 1].first_chord : count_of(heard.chords);
        std::map<std::pair<Lead, std::uint32_t>, int> counts;
        for (const Chord& chord : std::span(heard.chords).subspan(first, end - first)) {
            if (chord.lead != Lead::none) ++counts[{chord.lead, chord.part}];
        }
        const auto [lead, part] =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        const double from = heard.chords[first].seconds;
        const double to = heard.chords[std::min(end, count_of(heard.chords) - 1)].seconds;
        outline.push_back({from, to, lead, part, heard.arc.intensity_at((from + to) / 2)});
    }
    return outline;
}

std::vector<TuneStretch> tune_stretches(const std::vector<PhraseOutline>& outline) {
    std::vector<TuneStretch> stretches;
    for (const PhraseOutline& phrase : outline) {
        if (phrase.lead != Lead::tune) continue;
        const bool goes_on = !stretches.empty() && stretches.back().part == phrase.part &&
                             stretches.back().to_seconds == phrase.from_seconds;
        if (!goes_on) stretches.push_back({.from_seconds = phrase.from_seconds, .part = phrase.part});
        stretches.back().to_seconds = phrase.to_seconds;
    }
    return stretches;
}

const char* name_of(Lead lead) {
    constexpr std::array names{"none", "tune", "riff", "bass", "drums"};
    return names[static_cast<std::size_t>(lead)];
}

}  // namespace sledsong::listen
