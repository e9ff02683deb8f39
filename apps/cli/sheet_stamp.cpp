#include "sheet_stamp.hpp"

#include <chrono>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "paths.hpp"

namespace sledsong::cli {
namespace {

namespace fs = std::filesystem;

fs::file_time_type stamped(fs::file_time_type time, std::string_view bytes) {
    return std::chrono::floor<std::chrono::seconds>(time) +
           std::chrono::microseconds(std::hash<std::string_view>{}(bytes) % 999'999 + 1);
}

}  // namespace

void stamp_sheet(const std::string& path, std::string_view bytes) {
    // Without its stamp a sheet only counts as edited.
    std::error_code unheeded;
    if (fs::is_regular_file(path_named(path), unheeded))
        fs::last_write_time(path_named(path),
                            stamped(fs::file_time_type::clock::now() - std::chrono::seconds(1), bytes), unheeded);
}

bool holds_edited_sheet(const std::string& path, std::string_view bytes) {
    std::error_code absent;
    if (!fs::is_regular_file(path_named(path), absent) || fs::is_empty(path_named(path), absent)) return false;
    std::ostringstream held;
    held << std::ifstream(path, std::ios::binary).rdbuf();
    const fs::file_time_type time = fs::last_write_time(path_named(path), absent);
    return held.view() != bytes && time != stamped(time, held.view());
}

}  // namespace sledsong::cli
