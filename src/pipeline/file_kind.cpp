#include "pipeline/file_kind.hpp"

#include <algorithm>

#include "track/trk/trk.hpp"

namespace sledsong::pipeline {

FileKind kind_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    bytes = bytes.substr(0, telling_bytes);
    if (bytes.starts_with(track::trk_magic) || bytes.starts_with("\0\xBF"sv)) return FileKind::track;
    // Wrappers put bytes of their own before the header.
    if (bytes.find("MThd\0\0\0"sv) != std::string_view::npos || bytes.starts_with("MThd")) return FileKind::midi;
    const std::size_t start = bytes.find_first_not_of("\xEF\xBB\xBF\xFF\xFE\0 \t\r\n"sv);
    if (start != std::string_view::npos && bytes[start] == '{') return FileKind::track;
    const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    return utf16 || std::ranges::none_of(bytes, [](char byte) { return byte > 0 && byte < '\t'; })
               ? FileKind::text
               : FileKind::recording;
}

}  // namespace sledsong::pipeline
