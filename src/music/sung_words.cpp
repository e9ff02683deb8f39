#include "music/sung_words.hpp"

#include <algorithm>
#include <map>

#include "music/lyric_lines.hpp"
#include "text/text.hpp"

namespace sledsong::music {
namespace {

struct Sung {
    Syllable syllable;
    bool starts_line = false;
};

/// A choir's parts each have the words.
std::vector<Syllable> fullest_part(const Sequence& sequence, const std::vector<double>& seconds) {
    std::map<std::pair<int, bool>, std::vector<Syllable>> parts;
    std::vector<std::size_t> taken(sequence.sung.size());
    auto time = seconds.begin();
    for (const Event& event : sequence.events) {
        if (event.kind != Event::Kind::syllable) continue;
        const SungText& text = sequence.sung[event.track][taken[event.track]++];
        parts[{event.track, text.is_lyric}].push_back({*time++, text.bytes});
    }
    const auto fullest = std::ranges::max_element(parts, {}, [](const auto& part) { return part.second.size(); });
    return fullest == parts.end() ? std::vector<Syllable>{} : std::move(fullest->second);
}

/// Chinese, Japanese and Korean begin with this byte or a later one, and need no spaces.
bool is_ideographic(std::string_view text) {
    return std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xe3; });
}

/// A karaoke file marks a new line with a slash, and others with a line break. A score's syllables have no
/// spaces, but a hyphen where the word goes on.
std::vector<Sung> spelt(const std::vector<Syllable>& syllables) {
    constexpr std::string_view breaks = "\r\n";
    const auto has_space = [](const Syllable& each) { return each.text.find(' ') != std::string::npos; };
    const bool spaced = 10 * std::ranges::count_if(syllables, has_space) > std::ssize(syllables);
    std::vector<Sung> all;
    bool line_ended = false;
    for (const auto& [seconds, bytes] : syllables) {
        const std::size_t start = std::min(bytes.find_first_not_of("/\\\r\n"), bytes.size());
        const std::size_t end =
            std::max(std::min(bytes.find_first_of("/\\", bytes.find_last_not_of("/\\ \r\n") + 1), bytes.size()), start);
        std::string text = text::printable_piece(bytes.substr(start, end - start));
        std::erase(text, '_');
        const bool goes_on = text::trimmed(text).ends_with('-');
        if (goes_on) text.erase(text.find_last_not_of("- ") + 1);
        if (!goes_on && !spaced && !is_ideographic(text)) text += ' ';
        line_ended = line_ended || start > 0;
        if (!text::trimmed(text).empty()) all.push_back({{seconds, text}, std::exchange(line_ended, false)});
        line_ended = line_ended || end < bytes.size() || bytes.find_first_of(breaks, start) != std::string::npos;
    }
    return all;
}

/// Where a file marks no lines, they end at a rest, or when they are long enough to read.
bool line_is_over(const std::vector<Syllable>& line, const Syllable& next, bool lines_are_marked) {
    const std::string& last = line.back().text;
    if (!last.ends_with(' ') && !next.text.starts_with(' ') && !is_ideographic(last)) return false;
    std::size_t bytes = 0;
    for (const Syllable& syllable : line) bytes += syllable.text.size();
    const double gap_seconds = next.seconds - line.back().seconds;
    if (lines_are_marked) return bytes > 80 || gap_seconds > 6;
    const bool punctuated = std::string_view(".,;:!?").find(text::trimmed(last).back()) != std::string_view::npos;
    return bytes > 36 || gap_seconds > 2.5 || (bytes > 16 && (punctuated || gap_seconds > 1));
}

}  // namespace

void write_out_lyrics(const Sequence& sequence, const TextDecoder& decode, Song& song) {
    std::vector<Syllable> syllables = fullest_part(sequence, song.syllable_seconds);
    for (Syllable& syllable : syllables) {
        if (decode) syllable.text = decode(syllable.text);
        if (text::is_utf8(syllable.text)) continue;
        song.warnings.emplace_back(
            "its words are left out, as they are not UTF-8; give their encoding with --text-encoding");
        return;
    }
    const std::vector<Sung> sung = spelt(syllables);
    const bool marked = std::ranges::count(sung, true, &Sung::starts_line) > 1;
    std::vector<LooseLine> lines;
    for (const auto& [syllable, starts_line] : sung) {
        if (lines.empty() || starts_line || line_is_over(lines.back().syllables, syllable, marked))
            lines.emplace_back();
        lines.back().syllables.push_back(syllable);
    }
    song.lyrics = tidied(std::move(lines));
}

}  // namespace sledsong::music
