#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "lyrics/formats.hpp"
#include "lyrics/stamps.hpp"
#include "music/text.hpp"

namespace sledsong::lyrics {
namespace {

constexpr std::string_view arrow = "-->";
constexpr auto style_tags = std::to_array<std::string_view>({"b", "c", "font", "i", "lang", "rt", "ruby", "u", "v"});
constexpr auto entities = std::to_array<std::pair<std::string_view, std::string_view>>({{"&amp;", "&"},
                                                                                        {"&lt;", "<"},
                                                                                        {"&gt;", ">"},
                                                                                        {"&nbsp;", " "},
                                                                                        {"&quot;", "\""},
                                                                                        {"&apos;", "'"},
                                                                                        {"&#39;", "'"},
                                                                                        {"&lrm;", "\u200E"},
                                                                                        {"&rlm;", "\u200F"}});

/// Of the tag that the text starts with, such as <i> or {\an8}; 0 if what it starts with is sung, such as <3.
std::size_t style_length(std::string_view text) {
    constexpr std::size_t longest_tag = 200;
    text = text.substr(0, longest_tag);
    if (text.starts_with("{\\")) return text.find('}') + 1;
    if (!text.starts_with('<')) return 0;
    const std::string_view inner = text.substr(text.starts_with("</") ? 2 : 1);
    const std::string name = music::lower_case(inner.substr(0, inner.find_first_of("> .")));
    return std::ranges::count(style_tags, name) > 0 ? text.find('>') + 1 : 0;
}

std::string without_style(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t tag = style_length(text);
        std::pair<std::string_view, std::string_view> piece{text.substr(0, std::max<std::size_t>(tag, 1)),
                                                            text.substr(0, tag > 0 ? 0 : 1)};
        for (const auto& entity : entities) {
            if (text.starts_with(entity.first)) piece = entity;
        }
        plain += piece.second;
        text.remove_prefix(piece.first.size());
    }
    return plain;
}

bool is_blank(std::string_view row) { return music::trimmed(row).empty(); }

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
        if (!in_remark) kept.push_back(music::trimmed(rows[i]));
    }
    const bool numbered = !kept.empty() && kept.back().find_first_not_of("0123456789") == std::string_view::npos;
    if (!is_last && (is_vtt ? alone || (numbered && kept.size() > 1) : numbered)) kept.pop_back();
    std::string words;
    for (const std::string_view row : kept) words.append(row).append(" ");
    return words;
}

}  // namespace

bool is_timing(std::string_view row) {
    return row.find(arrow) != std::string_view::npos && music::trimmed(row).find_first_of("0123456789") == 0;
}

Result<std::vector<music::LooseLine>> read_subtitles(Rows rows) {
    auto timing = std::ranges::find_if(rows, is_timing);
    const bool is_vtt = std::any_of(rows.begin(), timing, [](std::string_view row) {
        return music::lower_case(music::trimmed(row)).starts_with("webvtt");
    });
    std::vector<music::LooseLine> lines;
    while (timing != rows.end()) {
        const std::string_view after = music::trimmed(timing->substr(timing->find(arrow) + arrow.size()));
        const std::optional<double> from = seconds_in_stamp(timing->substr(0, timing->find(arrow)), false);
        const std::optional<double> to = seconds_in_stamp(after.substr(0, after.find_first_of(" \t")), false);
        if (!from || !to || *to < *from) {
            return Error{fmt::format(
                "line {}: {}", timing - rows.begin() + 1,
                from && to ? "it ends before it begins" : "it must be two times, as in 00:01:02,500 --> 00:01:04,000")};
        }
        const auto next = std::find_if(timing + 1, rows.end(), is_timing);
        lines.push_back({cut_at_stamps(words_among({timing + 1, next}, next == rows.end(), is_vtt), *from, false), to});
        for (Syllable& syllable : lines.back().syllables) syllable.text = without_style(syllable.text);
        timing = next;
    }
    return lines;
}

}  // namespace sledsong::lyrics
