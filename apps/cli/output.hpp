#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "sledsong/result.hpp"

namespace sledsong::cli {

/// The output that was asked for, or else the input's name with another ending, in the working folder.
std::string output_or(const std::string& asked, const std::filesystem::path& input, std::string_view ending);

/// Why the output could not be saved, as far as can be told before the work is done.
[[nodiscard]] std::optional<Error> check_output(const std::filesystem::path& output,
                                                const std::filesystem::path& input);

/// After an error or a signal, an earlier file of that name is as it was, and nothing else is left.
[[nodiscard]] std::optional<Error> write_whole(const std::filesystem::path& output, std::string_view bytes);

/// The same, for a writer that wants a file's name. It is given an empty file beside the output.
using DraftWriter = std::function<std::optional<Error>(const std::filesystem::path& draft)>;
[[nodiscard]] std::optional<Error> write_whole(const std::filesystem::path& output, const DraftWriter& write_draft);

/// Where the output will really lie, once links are followed.
std::filesystem::path folder_of(const std::filesystem::path& output);

/// From now on a signal that ends the program says so, stops ffmpeg and removes the unfinished file.
void handle_interruptions();

}  // namespace sledsong::cli
