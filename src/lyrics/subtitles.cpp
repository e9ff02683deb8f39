#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "lyrics/formats.hpp"
#include "lyrics/markup.hpp"
#include "lyrics/stamps.hpp"
#include "text/text.hpp"

namespace sledsong::lyrics {
namespace {

/// The two times of a timing row, with whatever was typed for the arrow between them.
std::pair<std::string_view, std::string_view> ends_of(std::string_view row) {
    constexpr std::string_view stamp_letters = "0123456789:.,";
    row = text::trimmed(row);
    const std::string_view first = row.substr(0, row.find_first_not_of(stamp_letters));
    const std::string_view after = text::trimmed(row.substr(row.find('>') + 1));
    return {first, after.substr(0, after.find_first_of(" \t"))};
}

bool is_blank(std::string_view row) { return text::trimmed(row).empty(); }

/// The rows from one timing to the next, less WebVTT's remarks and the next cue's number or name.
std::string words_among(Rows rows, bool is_last, bool is_vtt) {
    std::vector<std::string_view> kept;
    bool in_remark = false;
    bool alone = false;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (is_blank(rows[i])) continue;
        const bool starts_block = i > 0 && is_blank(rows[i - 1]);
        if (starts_block) in_remark = is_vtt && (rows[i].starts_with("NOTE") || rows[i].starts_with("STYLE"));
        alone = starts_block && !in_remark && i + 1 == rows.size();
        if (!in_remark) kept.push_back(text::trimmed(rows[i]));
    }
    const bool numbered = !kept.empty() && kept.back().find_first_not_of("0123456789") == std::string_view::npos;
    if (!is_last && (is_vtt ? alone || (numbered && kept.size() > 1) : numbered)) kept.pop_back();
    std::string words;
    for (const std::string_view row : kept) words.append(row).append(" ");
    return words;
}

}  // namespace

bool is_timing(std::string_view row) {
    const std::string_view first = ends_of(row).first;
    return !first.empty() && (row.find("-->") != std::string_view::npos ||
                              (row.find('>') != std::string_view::npos && seconds_in_stamp(first, false)));
}

Result<std::vector<music::LooseLine>> read_subtitles(Rows rows) {
    auto timing = std::ranges::find_if(rows, is_timing);
    const bool is_vtt = std::any_of(rows.begin(), timing, [](std::string_view row) {
        return text::lower_case(text::trimmed(row)).starts_with("webvtt");
    });
    std::vector<music::LooseLine> lines;
    std::string rolled;
    while (timing != rows.end()) {
        const std::optional<double> from = seconds_in_stamp(ends_of(*timing).first, false);
        const std::optional<double> to = seconds_in_stamp(ends_of(*timing).second, false);
        if (!from || !to || *to < *from) {
            return Error{fmt::format(
                "line {}: {}", timing - rows.begin() + 1,
                from && to ? "it ends before it begins" : "it must be two times, as in 00:01:02,500 --> 00:01:04,000")};
        }
        const auto next = std::find_if(timing + 1, rows.end(), is_timing);
        std::string words = words_among({timing + 1, next}, next == rows.end(), is_vtt);
        // Captions that roll up show a line again for an instant, and then once more above the next.
        if (words.starts_with(rolled)) words.erase(0, rolled.size());
        rolled = *to - *from < 0.02 ? std::exchange(words, "") : "";
        lines.push_back({cut_at_stamps(words, *from, false), to});
        for (Syllable& syllable : lines.back().syllables) syllable.text = without_markup(syllable.text);
        timing = next;
    }
    return lines;
}

}  // namespace sledsong::lyrics
