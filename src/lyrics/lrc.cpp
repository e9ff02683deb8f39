#include <fmt/core.h>

#include "lyrics/formats.hpp"
#include "lyrics/stamps.hpp"
#include "text/text.hpp"

namespace sledsong::lyrics {
namespace {

/// Each repeat is a copy of the line.
constexpr std::size_t most_repeats = 64;

struct LrcFile {
    std::vector<music::LooseLine> lines;
    double sooner_seconds = 0;
};

std::optional<Error> read_offset(std::string_view value, LrcFile& file) {
    value = text::trimmed(value);
    const double way = value.starts_with('-') ? -1 : 1;
    if (value.starts_with('+') || value.starts_with('-')) value.remove_prefix(1);
    const std::optional<unsigned> milliseconds = value.empty() ? 0 : whole_in(value);
    if (!milliseconds) return Error{"an offset must be whole milliseconds, as in [offset:+500]"};
    file.sooner_seconds = way * *milliseconds / 1000;
    return std::nullopt;
}

/// A duet marks who sings.
std::string_view without_singer(std::string_view row) {
    for (const std::string_view mark : {"v1:", "v2:", "v3:", "M:", "F:", "D:"}) {
        if (row.starts_with(mark)) return row.substr(mark.size());
    }
    return row;
}

/// A backing voice's words stand in a tag, with their own times.
void read_backing(std::string_view words, LrcFile& file) {
    std::vector<Syllable> syllables = cut_at_stamps(words, 0, true);
    if (syllables.size() > 1) file.lines.push_back({{syllables.begin() + 1, syllables.end()}});
}

std::optional<Error> read_row(std::string_view row, LrcFile& file) {
    constexpr std::string_view offset_tag = "offset:";
    std::vector<double> starts;
    for (row = text::trimmed(row); row.starts_with('[');) {
        const std::string_view tag = row.substr(1, row.find(']') - 1);
        const std::optional<double> seconds = seconds_in_stamp(tag, true);
        if (!seconds && !starts.empty()) break;
        if (text::lower_case(tag).starts_with(offset_tag)) return read_offset(tag.substr(offset_tag.size()), file);
        if (tag.starts_with("bg:")) read_backing(tag, file);
        if (!seconds && tag.find_first_of("0123456789") != 0) return std::nullopt;
        if (!seconds) return Error{fmt::format("\"{:.24}\" is not a time, such as [01:02.50]", text::printable(tag))};
        starts.push_back(*seconds);
        row = text::trimmed(row.substr(std::min(row.size(), tag.size() + 2)));
    }
    // A title may stand above the first line, and a remark or a credit in JSON anywhere.
    if (starts.empty() && !row.empty() && row.find_first_of("#{") != 0 && !file.lines.empty())
        return Error{"it must begin with a time, such as [01:02.50]"};
    if (starts.size() > most_repeats) return Error{fmt::format("it has more times than {}", most_repeats)};
    for (const double start : starts) {
        file.lines.push_back({cut_at_stamps(without_singer(row), starts.front(), true)});
        for (Syllable& syllable : file.lines.back().syllables) syllable.seconds += start - starts.front();
    }
    return std::nullopt;
}

}  // namespace

Result<std::vector<music::LooseLine>> read_lrc(Rows rows) {
    LrcFile file;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (const auto fault = read_row(rows[i], file)) return Error{fmt::format("line {}: {}", i + 1, fault->message)};
    }
    for (music::LooseLine& line : file.lines) {
        for (Syllable& syllable : line.syllables) syllable.seconds -= file.sooner_seconds;
    }
    return std::move(file.lines);
}

}  // namespace sledsong::lyrics
