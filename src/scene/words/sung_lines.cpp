#include "scene/words/sung_lines.hpp"

#include <algorithm>

#include "scene/easing.hpp"
#include "scene/words/wrapping.hpp"

namespace sledsong::scene {
namespace {

/// A longer line could not be read, and would be slow to wrap.
constexpr std::size_t most_line_bytes = 600;

/// Several words with one time share out the time until the next, by their lengths.
void add_steps(SungLine& line, const Syllable& syllable, double until_seconds) {
    const std::size_t start = line.text.size();
    if (start + syllable.text.size() > most_line_bytes && start > 0) return;
    std::size_t size = std::min(syllable.text.size(), most_line_bytes);
    while (size < syllable.text.size() && !starts_letter(syllable.text[size])) ++size;
    const std::string_view text = std::string_view(syllable.text).substr(0, size);
    line.text += text;
    const double seconds = std::clamp(until_seconds - syllable.seconds, 0.0, 0.16 * static_cast<double>(size));
    for (std::size_t from = 0; from < size;) {
        const std::size_t to = from + first_word_bytes(text.substr(from));
        line.steps.push_back(
            {syllable.seconds + seconds * static_cast<double>(from) / static_cast<double>(size), start + to});
        from = to;
    }
}

SungLine sung_line_of(const LyricLine& lyric) {
    SungLine line{.span = {lyric.syllables.front().seconds, lyric.end_seconds}};
    for (std::size_t i = 0; i < lyric.syllables.size(); ++i)
        add_steps(line, lyric.syllables[i],
                  i + 1 < lyric.syllables.size() ? lyric.syllables[i + 1].seconds : lyric.end_seconds);
    return line;
}

/// Each comes a little before it is sung, and stays a little after, but gives way to the next.
std::vector<SungLine> sung_lines_of(const Lyrics& lyrics) {
    constexpr double early_seconds = 0.7;
    constexpr double late_seconds = 0.5;
    std::vector<SungLine> lines;
    for (const LyricLine& lyric : lyrics) {
        SungLine line = sung_line_of(lyric);
        if (line.steps.empty()) continue;
        const double start = line.span.from_seconds;
        line.span = {start - early_seconds, line.span.to_seconds + late_seconds};
        // A translation has the same time as its line, and stays with it.
        const std::span<SungLine> earlier = std::span(lines).last(std::min<std::size_t>(lines.size(), 3));
        const auto is_sung = [&](const SungLine& other) {
            return other.steps.front().seconds < start && other.steps.back().seconds <= start;
        };
        for (const SungLine& other : earlier) {
            if (is_sung(other))
                line.span.from_seconds = std::max(line.span.from_seconds, mix(other.steps.back().seconds, start, 0.7));
        }
        for (SungLine& other : earlier) {
            if (is_sung(other)) other.span.to_seconds = std::min(other.span.to_seconds, line.span.from_seconds);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace

std::size_t SungLine::lit_bytes_at(double seconds) const {
    std::size_t bytes = 0;
    // Half a frame early, as a pad is.
    for (const Step& step : steps) bytes = step.seconds <= seconds + 0.5 / frames_per_second ? step.lit_bytes : bytes;
    return bytes;
}

PlacedLines placed_lines(const Lyrics& lyrics, const DirectedLook& directed, WordPlace place,
                         const std::function<bool(Span)>& suits_track) {
    PlacedLines placed;
    if (place == WordPlace::none) return placed;
    std::vector<SungLine> lines = sung_lines_of(lyrics);
    const auto suits = [&](const SungLine& line) {
        return suits_track({line.steps.front().seconds, line.steps.back().seconds});
    };
    // Words that kept changing their place would be hard to follow.
    const bool mostly_suit =
        place == WordPlace::usual && 5 * std::ranges::count_if(lines, suits) >= 4 * std::ssize(lines);
    for (SungLine& line : lines) {
        const bool on_track = place == WordPlace::track || (mostly_suit && suits(line));
        (on_track ? placed.along_track : placed.captions).push_back(std::move(line));
    }
    for (const auto& [span, text] : directed.captions()) {
        SungLine line = sung_line_of({{{span.from_seconds, text}}, mix(span.from_seconds, span.to_seconds, 0.6)});
        line.span = span;
        (place == WordPlace::track ? placed.along_track : placed.captions).push_back(std::move(line));
    }
    return placed;
}

}  // namespace sledsong::scene
