#include "music/lyric_lines.hpp"

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace sledsong::music {
namespace {

double start_of(const LooseLine& line) { return line.syllables.front().seconds; }

/// A blank after the last word is when that ends.
LooseLine spaced_evenly(const LooseLine& loose) {
    LooseLine line{.end_seconds = loose.end_seconds};
    for (const auto& [seconds, bytes] : loose.syllables) {
        std::string text = text::printable_piece(bytes);
        if (text.starts_with(' ')) {
            text.erase(0, 1);
            if (!line.syllables.empty() && !line.syllables.back().text.ends_with(' '))
                line.syllables.back().text += ' ';
        }
        const double earliest = line.syllables.empty() ? seconds : line.syllables.back().seconds;
        line.end_seconds = text.empty() ? std::optional(seconds) : loose.end_seconds;
        if (!text.empty()) line.syllables.push_back({std::max(seconds, earliest), std::move(text)});
    }
    if (!line.syllables.empty() && line.syllables.back().text.ends_with(' ')) line.syllables.back().text.pop_back();
    return line;
}

}  // namespace

Lyrics tidied(std::vector<LooseLine> lines) {
    std::ranges::stable_sort(lines, {}, start_of);
    Lyrics lyrics;
    for (auto loose = lines.begin(); loose != lines.end(); ++loose) {
        LooseLine line = spaced_evenly(*loose);
        if (line.syllables.empty()) continue;
        const Syllable last = line.syllables.back();
        double end = last.seconds + 1.2 + 0.2 * static_cast<double>(last.text.size());
        const auto next = std::ranges::upper_bound(loose, lines.end(), start_of(*loose), {}, start_of);
        if (next != lines.end()) end = std::min(end, start_of(*next));
        lyrics.push_back({std::move(line.syllables), std::max(line.end_seconds.value_or(end), last.seconds)});
    }
    std::ranges::stable_sort(lyrics, {}, [](const LyricLine& line) { return line.syllables.front().seconds; });
    return lyrics;
}

Lyrics lyrics_in_ride(const Lyrics& lyrics, double music_start_seconds, double from_seconds, double to_seconds) {
    const auto moved = [&](double seconds) { return std::round((seconds + music_start_seconds) * 1000) / 1000; };
    std::vector<LooseLine> lines;
    for (const LyricLine& line : lyrics) {
        const auto is_within = [&](const Syllable& each) {
            return each.seconds >= from_seconds && each.seconds < to_seconds;
        };
        const auto is_finite = [](const Syllable& each) { return std::abs(each.seconds) < 1e8; };
        if (std::ranges::none_of(line.syllables, is_within) || !std::ranges::all_of(line.syllables, is_finite))
            continue;
        lines.push_back({line.syllables});
        for (Syllable& syllable : lines.back().syllables) syllable.seconds = moved(syllable.seconds);
        if (std::abs(line.end_seconds) < 1e8) lines.back().end_seconds = moved(line.end_seconds);
    }
    return tidied(std::move(lines));
}

}  // namespace sledsong::music
