#include <fmt/core.h>

#include <algorithm>

#include "lyrics/formats.hpp"
#include "text/text.hpp"

namespace sledsong {

Result<Lyrics> read_lyrics(std::string_view text) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    if (text.size() > most_bytes)
        return Error{fmt::format("larger than the limit of {} MB for lyrics", most_bytes >> 20U)};
    if (!text::is_utf8(text) || text.find('\0') != std::string_view::npos)
        return Error{"it is not UTF-8 text; save it in that encoding"};
    const std::vector<std::string_view> rows = text::rows_of(text);
    Result<std::vector<music::LooseLine>> lines =
        std::ranges::any_of(rows, lyrics::is_timing) ? lyrics::read_subtitles(rows) : lyrics::read_lrc(rows);
    if (!lines) return lines.error();
    Lyrics sung = music::tidied(*std::move(lines));
    if (sung.empty()) return Error{"it holds no words with times; lyrics must be LRC, SRT or WebVTT"};
    return sung;
}

}  // namespace sledsong
