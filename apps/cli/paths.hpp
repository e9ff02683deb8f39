#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sledsong::cli {

/// Of a name that the user gave. MinGW's own conversion would take its UTF-8 for Latin-1.
inline std::filesystem::path path_named(std::string_view name) { return std::u8string(name.begin(), name.end()); }

}  // namespace sledsong::cli
